#include "os/running_program.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <climits>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <system_error>
#include <tuple>

#include "base/numbers.hpp"

namespace parlour::os {
namespace {

std::set<pid_t> own_children() {
    std::set<pid_t> children;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator{"/proc", ignored}) {
        const Result<std::int64_t> id =
            parse_whole(entry.path().filename().string(), "", {1, INT_MAX});
        siginfo_t state{};
        // Only a child of this process can be waited for.
        if (id && waitid(P_PID, static_cast<id_t>(*id), &state, WEXITED | WNOHANG | WNOWAIT) == 0)
            children.insert(static_cast<pid_t>(*id));
    }
    return children;
}

struct Pipe {
    Descriptor reader;
    Descriptor writer;
};

Pipe open_pipe() {
    std::array ends{-1, -1};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::system_error{errno, std::generic_category()};
    return {Descriptor{ends[0]}, Descriptor{ends[1]}};
}

Descriptor file_holding(const std::string& text) {
    Descriptor file{memfd_create("input", MFD_CLOEXEC)};
    if (pwrite(file.number(), text.data(), text.size(), 0) != std::ssize(text))
        throw std::system_error{errno, std::generic_category()};
    return file;
}

/// Returns the end of a terminal that stands for the person who sits at it.
Descriptor open_terminal() {
    Descriptor terminal{posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC)};
    termios modes{};
    if (unlockpt(terminal.number()) != 0 || tcgetattr(terminal.number(), &modes) != 0)
        throw std::system_error{errno, std::generic_category(), "Cannot open a terminal"};
    modes.c_lflag &= ~tcflag_t{ECHO};
    tcsetattr(terminal.number(), TCSANOW, &modes);
    return terminal;
}

/// Closes the file at its end, so that it is not polled again.
std::string read_ready(Descriptor& file) {
    std::string bytes(1 << 16, '\0');
    const ssize_t size = ::read(file.number(), bytes.data(), bytes.size());
    if (size <= 0) file = Descriptor{};
    bytes.resize(std::max<ssize_t>(size, 0));
    return bytes;
}

}  // namespace

// An orphan of the program becomes this process's child, even if it has left its process group.
RunningProgram::RunningProgram() : earlier_children_(own_children()) {
    prctl(PR_SET_CHILD_SUBREAPER, 1);
}

Result<std::unique_ptr<RunningProgram>> RunningProgram::start(
    const std::vector<std::string>& command, const std::optional<std::string>& input) {
    std::unique_ptr<RunningProgram> program{new RunningProgram};
    Result<pid_t> id;
    if (input) {
        Pipe output = open_pipe();
        Pipe errors = open_pipe();
        id = spawn(command, {},
                   {file_holding(*input).number(), output.writer.number(), errors.writer.number()});
        program->output_ = std::move(output.reader);
        program->errors_ = std::move(errors.reader);
    } else {
        program->output_ = open_terminal();
        id = spawn(command, {"TERM=dumb"}, {.terminal = ptsname(program->output_.number())});
    }
    if (!id) return fail(id.error());
    program->id_ = *id;
    return program;
}

RunningProgram::~RunningProgram() {
    // The program is reaped only below, so its number cannot have passed to another process.
    if (id_ > 0) kill(-id_, SIGKILL);
    for (bool any = true; any;) {
        any = false;
        for (const pid_t child : own_children()) {
            if (earlier_children_.contains(child) || kill(child, SIGKILL) != 0) continue;
            waitpid(child, nullptr, 0);
            any = true;
        }
    }
    prctl(PR_SET_CHILD_SUBREAPER, 0);
}

bool RunningProgram::has_exited() {
    siginfo_t ending{};
    waitid(P_PID, id_, &ending, WEXITED | WNOHANG | WNOWAIT);
    if (ending.si_pid == 0) return false;
    if (ending.si_code != CLD_EXITED) {
        failure_ = fmt::format("crashed ({})", strsignal(ending.si_status));
    } else if (ending.si_status != 0) {
        failure_ = fmt::format("crashed, or ended with status {}", ending.si_status);
    }
    return true;
}

std::string RunningProgram::read() {
    // The end of its output is no sign, since a process that it started may hold that open.
    const bool exited = has_exited();
    constexpr int moment_in_milliseconds = 5;
    std::array files{pollfd{output_.number(), POLLIN, 0}, pollfd{errors_.number(), POLLIN, 0}};
    finished_ =
        poll(files.data(), files.size(), exited ? 0 : moment_in_milliseconds) == 0 && exited;
    if (files[1].revents != 0) {
        constexpr std::size_t kept_at_each_end = 2000;
        errors_text_ += read_ready(errors_);
        if (errors_text_.size() > 2 * kept_at_each_end)
            errors_text_.erase(kept_at_each_end, errors_text_.size() - 2 * kept_at_each_end);
    }
    return files[0].revents != 0 ? read_ready(output_) : "";
}

void RunningProgram::type_line(const std::string& line) const {
    const std::string typed = line + '\n';
    // A write fails only if the program has gone, which the next read finds out.
    std::ignore = write(output_.number(), typed.data(), typed.size());
}

}  // namespace parlour::os
