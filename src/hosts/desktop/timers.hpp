#pragma once

#include <chrono>
#include <functional>
#include <thread>

namespace parlour::desktop {

/// Returns a thread that calls `wake` soon after the date changes, until it is destroyed. It polls
/// every few seconds, because the clock may be set, or the machine may sleep, during a long wait.
std::jthread when_the_date_changes(std::function<void()> wake);

/// Returns a thread that ends the program after `delay`, unless the thread is destroyed first.
std::jthread exit_after(std::chrono::milliseconds delay);

}  // namespace parlour::desktop
