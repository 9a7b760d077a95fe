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
    /// Calls `wake` on the thread that it gives, if a stop is asked for while that thread lives.
    std::jthread when_interrupted(std::function<void()> wake) const;
};

/// Writing to a closed pipe then fails, instead of ending the program.
void survive_broken_pipes();
/// So does writing past a limit on the size of files.
void survive_file_size_limits();

}  // namespace parlour::os
