#include "hosts/desktop/timers.hpp"

#include <condition_variable>
#include <cstdlib>
#include <mutex>

#include "os/environment.hpp"

namespace parlour::desktop {
namespace {

/// Returns false if a stop request cut the sleep short.
bool sleep_for(std::chrono::milliseconds delay, const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock{mutex};
    std::condition_variable_any{}.wait_for(lock, stop, delay, [] { return false; });
    return !stop.stop_requested();
}

}  // namespace

std::jthread when_the_date_changes(std::function<void()> wake) {
    return std::jthread{
        [wake = std::move(wake), last = os::today()](const std::stop_token& stop) mutable {
            while (sleep_for(std::chrono::seconds{2}, stop)) {
                if (const Date now = os::today(); std::exchange(last, now) != now) wake();
            }
        }};
}

std::jthread exit_after(std::chrono::milliseconds delay) {
    return std::jthread{[delay](const std::stop_token& stop) {
        if (sleep_for(delay, stop)) std::_Exit(0);
    }};
}

}  // namespace parlour::desktop
