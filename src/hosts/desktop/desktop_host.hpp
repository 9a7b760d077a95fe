#pragma once

#include <filesystem>

#include "hosts/desktop/job_threads.hpp"
#include "hosts/desktop/speaker.hpp"
#include "hosts/desktop/window.hpp"
#include "os/environment.hpp"
#include "os/stopwatch.hpp"

namespace parlour::desktop {

/// Implements the host with a GLFW window, threads and the file system. The `Desktop` must outlive
/// it.
class DesktopHost final : public platform::Host {
public:
    /// `display()` returns `planned` until a window is attached, so that the app can get ready
    /// while the window opens.
    DesktopHost(std::vector<JobType> types, platform::Display planned);

    void attach(Window& window) { window_ = &window; }
    JobThreads& threads() { return threads_; }

    platform::Display display() const override;
    void set_full_screen(bool full_screen) override { window_->set_full_screen(full_screen); }
    std::vector<platform::Event> take_events() override;
    std::string clipboard() override { return window_->clipboard(); }
    void set_clipboard(const std::string& text) override { window_->set_clipboard(text); }
    void play_sound(std::vector<float> samples) override { speaker_.play(std::move(samples)); }

    double seconds() const override { return clock_.seconds(); }
    Time time() const override { return time_now(); }
    Date today() const override { return os::today(); }
    double seconds_left_today() const override {
        return os::seconds_to_midnight(std::time(nullptr));
    }
    std::uint64_t random_seed() override;
    void start_job(platform::JobRequest request) override { threads_.start(std::move(request)); }
    void cancel_job(platform::JobId id) override { threads_.cancel(id); }
    bool can_choose_files() const override;
    std::string resolve_path(std::string_view typed) const override;

private:
    platform::Display planned_;
    Window* window_ = nullptr;
    os::Stopwatch clock_;
    Speaker speaker_;
    JobThreads threads_;
};

}  // namespace parlour::desktop
