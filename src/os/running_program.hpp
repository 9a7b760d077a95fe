#pragma once

#include <memory>
#include <optional>
#include <set>

#include "os/spawn.hpp"

namespace parlour::os {

/// Holds a program that was started, and collects what it prints. Destroying this ends the program
/// and every process that it started, so no other thread may start a process meanwhile.
class RunningProgram {
public:
    /// The program reads `input`. If that is nullopt, it runs at a terminal that does not echo. An
    /// error states only the cause.
    static Result<std::unique_ptr<RunningProgram>> start(const std::vector<std::string>& command,
                                                         const std::optional<std::string>& input);
    RunningProgram(const RunningProgram&) = delete;
    RunningProgram& operator=(const RunningProgram&) = delete;
    ~RunningProgram();

    /// Waits a moment for output, and returns whatever has come.
    std::string read();
    void type_line(const std::string& line) const;

    /// Returns true once the program has ended and its output has been read.
    bool finished() const { return finished_; }
    /// Returns how it failed, as in "crashed (Segmentation fault)", or nullopt.
    const std::optional<std::string>& failure() const { return failure_; }
    /// Returns the start and the end of what it printed as errors, unless it is at a terminal.
    const std::string& errors() const { return errors_text_; }

private:
    RunningProgram();
    bool has_exited();

    std::set<pid_t> earlier_children_;
    pid_t id_ = 0;
    Descriptor output_;
    Descriptor errors_;
    std::string errors_text_;
    bool finished_ = false;
    std::optional<std::string> failure_;
};

}  // namespace parlour::os
