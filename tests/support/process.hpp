#pragma once

#include <sys/types.h>

#include <filesystem>
#include <string>
#include <vector>

namespace parlour::testing {

/// A child process, which is ended with this object if it is still running.
class Process {
public:
    enum class Ending { Ask, Kill };

    /// `environment` adds NAME=VALUE entries. Standard output and error both go to `log`.
    Process(const std::vector<std::string>& command, const std::vector<std::string>& environment,
            const std::filesystem::path& log, Ending ending = Ending::Ask);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    pid_t id() const { return id_; }
    /// Gives the exit status, or -1 if a signal ended it.
    int wait();

private:
    pid_t id_ = 0;
    Ending ending_;
};

}  // namespace parlour::testing
