#pragma once

#include <filesystem>

#include "hosts/desktop/job_threads.hpp"
#include "hosts/desktop/speaker.hpp"
#include "hosts/desktop/window.hpp"
#include "os/environment.hpp"
#include "os/stopwatch.hpp"

namespace parlour::platform {

/// A GLFW window, threads and the file system. The `Desktop` must outlive it.
class DesktopHost final : public Host {
public:
    /// `planned` stands for the window until one is attached, so that the app can get ready while
    /// it opens.
    DesktopHost(std::vector<JobType> types, Display planned);

    void attach(Window& window) { window_ = &window; }
    JobThreads& threads() { return threads_; }

    Display display() const override;
    void set_full_screen(bool full_screen) override { window_->set_full_screen(full_screen); }
    std::vector<Event> take_events() override;
    std::string clipboard() override { return window_->clipboard(); }
    void set_clipboard(const std::string& text) override { window_->set_clipboard(text); }
    void play_sound(std::vector<float> samples) override { speaker_.play(std::move(samples)); }

    double seconds() const override { return clock_.seconds(); }
    Date today() const override { return platform::today(); }
    double seconds_left_today() const override { return seconds_to_midnight(std::time(nullptr)); }
    std::uint64_t random_seed() override;
    void start_job(JobRequest request) override { threads_.start(std::move(request)); }
    void cancel_job(JobId id) override { threads_.cancel(id); }
    bool can_choose_files() const override;
    std::string file_named(std::string_view typed) const override;

private:
    Display planned_;
    Window* window_ = nullptr;
    Stopwatch clock_;
    Speaker speaker_;
    JobThreads threads_;
};

}  // namespace parlour::platform
