#pragma once

#include <chrono>
#include <functional>
#include <thread>

namespace parlour::desktop {

/// Calls `wake` soon after the date changes, on the thread that it gives, for as long as that
/// lives. It looks every few seconds, since the clock may be set, or the machine sleep, meanwhile.
std::jthread when_the_date_changes(std::function<void()> wake);

/// Ends the program after that long, unless the thread that it gives is dropped first.
std::jthread exit_after(std::chrono::milliseconds delay);

}  // namespace parlour::desktop
