#pragma once

#include <cmath>
#include <deque>
#include <map>

#include "base/random.hpp"
#include "platform/host.hpp"
#include "platform/host_jobs.hpp"

namespace parlour::testing {

/// A host with no window, thread, clock or disk. Nothing happens but what the test asks for, so the
/// same steps always give the same screens.
class FakeHost final : public platform::Host {
public:
    FakeHost(std::vector<JobType> types, std::uint64_t seed);

    platform::Display screen{{1280, 800}};
    std::vector<platform::Event> events;
    std::string copied;
    bool browser = false;
    platform::Keeping saves_last = platform::Keeping::OnDisk;
    bool on_home_screen = false;
    double now = 0;
    Date date = std::chrono::year{2026} / 12 / 25;
    double left_today = 3600;
    std::vector<std::vector<float>> sounds;
    /// There are no folders: a name with a slash in it cannot be written.
    std::map<std::string, std::string> files;
    /// The player's answers to file dialogs. With none, the host has no such dialog.
    std::deque<platform::ChooseFile::Reply> choices;

    std::map<std::string, int> jobs_run;    ///< By their keys.
    std::vector<std::string> job_failures;  ///< This has the reason for each job that threw.

    /// A job for which this returns true fails without being run, as if its worker had stopped.
    std::function<bool(const platform::JobRequest&)> breaks = [](const auto&) { return false; };

    /// Those that have been started, and neither run nor cancelled.
    const std::deque<platform::JobRequest>& waiting_jobs() const { return jobs_; }
    /// Runs one, and adds its replies to the events. The saves keep their order.
    void run_job(std::size_t index = 0);

    platform::Display display() const override { return screen; }
    void set_full_screen(bool /*full_screen*/) override {}
    std::vector<platform::Event> take_events() override { return std::exchange(events, {}); }
    std::string clipboard() override { return copied; }
    void set_clipboard(const std::string& text) override { copied = text; }
    bool in_browser() const override { return browser; }
    platform::Keeping keeping() const override { return saves_last; }
    bool is_apart_from_browser() const override { return on_home_screen; }
    double seconds() const override { return now; }
    Time time() const override {
        return date + std::chrono::milliseconds{std::llround(now * 1000)};
    }
    Date today() const override { return date; }
    double seconds_left_today() const override { return left_today; }
    void play_sound(std::vector<float> samples) override { sounds.push_back(std::move(samples)); }
    std::uint64_t random_seed() override { return random_.next(); }
    void start_job(platform::JobRequest request) override { jobs_.push_back(std::move(request)); }
    void cancel_job(platform::JobId id) override;
    bool can_choose_files() const override { return !choices.empty(); }
    std::string resolve_path(std::string_view typed) const override { return std::string{typed}; }

private:
    std::vector<JobType> types_;
    Random random_;
    std::deque<platform::JobRequest> jobs_;
};

}  // namespace parlour::testing
