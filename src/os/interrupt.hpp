#pragma once

#include <functional>
#include <thread>

namespace parlour::os {

/// While this lives, Ctrl+C and SIGTERM ask for a stop instead of ending the program. Create it
/// before any thread that it should cover.
class InterruptWatch {
public:
    InterruptWatch();
    InterruptWatch(const InterruptWatch&) = delete;
    InterruptWatch& operator=(const InterruptWatch&) = delete;
    ~InterruptWatch();

    bool interrupted() const;
    /// Starts a thread that calls `wake` if a signal arrives. Destroying the thread ends the wait.
    std::jthread when_interrupted(std::function<void()> wake) const;
};

/// Makes writing to a closed pipe fail, instead of ending the program.
void survive_broken_pipes();
/// Makes writing past the limit on a file's size fail, instead of ending the program.
void survive_file_size_limits();

}  // namespace parlour::os
