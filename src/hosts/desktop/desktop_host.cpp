#include "hosts/desktop/desktop_host.hpp"

#include "base/random.hpp"
#include "hosts/desktop/desktop_jobs.hpp"
#include "hosts/desktop/file_dialog.hpp"
#include "os/files.hpp"

namespace parlour::desktop {
namespace {

std::vector<JobType> with_desktop_jobs(std::vector<JobType> types) {
    std::ranges::move(desktop_jobs(), std::back_inserter(types));
    return types;
}

}  // namespace

DesktopHost::DesktopHost(std::vector<JobType> types, platform::Display planned)
    : planned_(planned), threads_(with_desktop_jobs(std::move(types)), Window::wake) {}

platform::Display DesktopHost::display() const {
    return window_ ? platform::Display{window_->framebuffer_size(), window_->content_scale()}
                   : planned_;
}

std::vector<platform::Event> DesktopHost::take_events() {
    std::vector<platform::Event> events = window_->take_events();
    std::ranges::move(threads_.take_replies(), std::back_inserter(events));
    return events;
}

std::uint64_t DesktopHost::random_seed() { return Random::unpredictable().next(); }

bool DesktopHost::can_choose_files() const { return has_file_dialog(); }

std::string DesktopHost::resolve_path(std::string_view typed) const {
    return os::typed_path(typed, os::default_folder());
}

}  // namespace parlour::desktop
