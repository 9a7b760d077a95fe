#include "cli/suite.hpp"

#include "base/text.hpp"
#include "base/tokens.hpp"
#include "os/stopwatch.hpp"

namespace parlour::cli {
namespace {

/// The longest right answer in any suite is under a twentieth of this.
constexpr std::size_t most_bytes_printed = 1'000'000;

std::unique_ptr<os::RunningProgram> start_program(const StudentProgram& program,
                                                  const std::optional<std::string>& input) {
    auto started = os::RunningProgram::start(program.command, input);
    if (!started)
        throw InputError{
            fmt::format("Cannot run {}: {}.", program.command[0], started.error().message)};
    return std::move(*started);
}

}  // namespace

ProgramRun::ProgramRun(const StudentProgram& program, const std::optional<std::string>& input)
    : program_(program), process_(start_program(program, input)) {}

bool ProgramRun::listen(std::string& printed) {
    if (program_.interrupt.interrupted()) throw std::runtime_error("Stopped.");
    const std::string more = process_->read();
    bytes_printed_ += more.size();
    printed += more;
    return !process_->finished() && bytes_printed_ <= most_bytes_printed;
}

std::optional<std::string> ProgramRun::failure() const {
    if (bytes_printed_ > most_bytes_printed)
        return fmt::format("It printed more than {} MB, and was stopped.",
                           most_bytes_printed / 1'000'000);
    if (!process_->failure()) return std::nullopt;
    return fmt::format("It {}.{}", *process_->failure(),
                       as_exhibit("Its errors", process_->errors()));
}

Verdict run_case(const StudentProgram& program, const std::string& input,
                 const std::function<Result<Verdict>(std::string_view output)>& judge) {
    ProgramRun run{program, input};
    std::string printed;
    for (const os::Stopwatch clock; run.listen(printed);) {
        if (clock.seconds() > program.seconds)
            return {Judged::Wrong, fmt::format("It did not finish in {}, and was stopped.",
                                               count_of(program.seconds, "second"))};
    }
    if (const auto failure = run.failure()) return {Judged::Wrong, *failure};
    const Result<Verdict> verdict = decode_output(printed).and_then(judge);
    return verdict ? *verdict : Verdict{Judged::Unclear, verdict.error().message};
}

std::string as_exhibit(std::string_view title, std::string_view text) {
    const std::string plain = without_terminal_codes(std::string{text});
    if (trim(plain).empty()) return {};
    const std::vector<std::string_view> lines = split_lines(plain);
    constexpr std::size_t first_lines = 5;
    constexpr std::size_t last_lines = 25;
    constexpr std::size_t longest = 160;
    std::string shown = fmt::format("\n  {}:", title);
    for (std::size_t index = 0; index < lines.size(); ++index) {
        if ((index < first_lines || index + last_lines >= lines.size()) &&
            !trim(lines[index]).empty())
            shown += fmt::format("\n  {:3}  {}", index + 1,
                                 printable(trim(lines[index]).substr(0, longest)));
    }
    return shown;
}

}  // namespace parlour::cli
