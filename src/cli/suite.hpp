#pragma once

#include "cli/command.hpp"
#include "engine/checker.hpp"
#include "os/interrupt.hpp"
#include "os/running_program.hpp"

namespace parlour::cli {

/// This is the student's program that `parlour check` was given.
struct StudentProgram {
    std::vector<std::string> command;
    int seconds = 0;  ///< It has this long for a case, or for a reply.
    const os::InterruptWatch& interrupt;
};

/// One run of the student's program, within the limits on time and output.
class ProgramRun {
public:
    /// With no input, the program runs at a terminal. Throws `InputError` if it cannot be started.
    ProgramRun(const StudentProgram& program, const std::optional<std::string>& input);

    /// Waits a moment, and adds what the program has printed to `printed`. Returns false if there
    /// will be no more.
    bool listen(std::string& printed);
    void type_line(const std::string& line) const { process_->type_line(line); }
    /// Says why the run failed, if it crashed or printed too much.
    std::optional<std::string> failure() const;

private:
    const StudentProgram& program_;
    std::unique_ptr<os::RunningProgram> process_;
    std::size_t bytes_printed_ = 0;
};

/// Runs the program on some input. A crash, a hang or a flood is wrong, and otherwise `judge` is
/// given the output.
Verdict run_case(const StudentProgram& program, const std::string& input,
                 const std::function<Result<Verdict>(std::string_view output)>& judge);

/// Returns the start and the end of a text, indented, to go under a verdict.
std::string as_exhibit(std::string_view title, std::string_view text);

using ReportCase = std::function<void(const std::string& name, const Verdict& verdict)>;

/// A suite is the cases on which `parlour check GAME -- COMMAND` runs a program.
struct Suite {
    /// These are the options that apply when a program is run. Some may be the checker's.
    std::vector<DealFlag> flags;
    std::string help;  ///< It says what the program is given, and has examples.
    void (*run)(const StudentProgram&, const DealOptions&, Random, const ReportCase&) = nullptr;
};

}  // namespace parlour::cli
