#include "hosts/desktop/file_dialog.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <csignal>
#include <cstdlib>
#include <sstream>
#include <system_error>
#include <vector>

#include "base/text.hpp"

namespace parlour::desktop {
namespace {

struct DialogCommand {
    std::vector<std::string> arguments;
    std::vector<std::string> variables;  ///< Each is NAME=VALUE, and replaces any inherited value.
    int cancel_status = 0;
};

/// Holds what the dialog prints. Unlike a pipe it never fills, and does not stay open for as long
/// as a daemon that the dialog started.
class DialogOutput {
public:
    DialogOutput() = default;
    DialogOutput(const DialogOutput&) = delete;
    DialogOutput& operator=(const DialogOutput&) = delete;
    ~DialogOutput() {
        if (descriptor_ >= 0) close(descriptor_);
    }

    int descriptor() const { return descriptor_; }

    std::string text() const {
        std::array<char, PATH_MAX + 1> bytes{};
        const ssize_t size = pread(descriptor_, bytes.data(), bytes.size(), 0);
        return {bytes.data(), size < 0 ? 0 : static_cast<std::size_t>(size)};
    }

private:
    int descriptor_ = memfd_create("file-dialog", MFD_CLOEXEC);
};

bool is_on_path(std::string_view program) {
    const char* path = std::getenv("PATH");
    std::istringstream folders{path ? path : "/bin:/usr/bin"};
    for (std::string folder; std::getline(folders, folder, ':');) {
        const std::filesystem::path file = std::filesystem::path{folder} / program;
        std::error_code ignored;
        if (is_regular_file(file, ignored) && access(file.c_str(), X_OK) == 0) return true;
    }
    return false;
}

bool should_use_kdialog() {
    const char* desktop = std::getenv("XDG_CURRENT_DESKTOP");
    const bool on_kde = desktop && std::string_view{desktop}.find("KDE") != std::string_view::npos;
    return is_on_path("kdialog") && (on_kde || !is_on_path("zenity"));
}

DialogCommand dialog_command(platform::FilePurpose purpose, const std::string& title,
                             const std::filesystem::path& start) {
    const bool save = purpose == platform::FilePurpose::Save;
    // An absolute path cannot be mistaken for an option, and a trailing slash means a folder. The
    // suggested name goes in a text field, where zenity accepts only printable text.
    const std::filesystem::path wanted =
        save ? start.parent_path() / printable(start.filename().string()) : start / "";
    std::error_code ignored;
    const std::string place = absolute(wanted, ignored).string();
    const std::string title_option = "--title=" + printable(title);
    if (should_use_kdialog()) {
        return {.arguments = {"kdialog", title_option,
                              save ? "--getsavefilename" : "--getopenfilename", place},
                .cancel_status = 1};
    }
    // zenity's usual status for Cancel is also its status for having no display. Without CHARSET,
    // it refuses or garbles all but ASCII in the C locale.
    DialogCommand command{
        .arguments = {"zenity", "--file-selection", title_option},
        .variables = {"ZENITY_OK=0", "ZENITY_CANCEL=10", "ZENITY_ESC=10", "CHARSET=UTF-8"},
        .cancel_status = 10};
    if (!place.empty()) command.arguments.push_back("--filename=" + place);
    if (save) command.arguments.insert(command.arguments.end(), {"--save", "--confirm-overwrite"});
    return command;
}

/// Returns the null-terminated array that exec takes. It points into `strings`.
std::vector<char*> exec_list(std::vector<std::string>& strings) {
    std::vector<char*> list(strings.size() + 1);
    std::ranges::transform(strings, list.begin(), [](std::string& one) { return one.data(); });
    return list;
}

tl::unexpected<Error> dialog_not_started(int error) {
    return fail("The file dialog could not be started: {}.",
                std::generic_category().message(error));
}

/// Starts the dialog as the leader of a process group, so that a wrapper script can be ended whole.
Result<pid_t> spawn_dialog(DialogCommand command, int output) {
    for (char** inherited = environ; *inherited; ++inherited) {
        const std::string_view entry = *inherited;
        const auto replaces = [name = entry.substr(0, entry.find('=') + 1)](
                                  const std::string& own) { return own.starts_with(name); };
        if (std::ranges::none_of(command.variables, replaces))
            command.variables.emplace_back(entry);
    }
    const std::vector<char*> arguments = exec_list(command.arguments);
    const std::vector<char*> variables = exec_list(command.variables);

    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);

    // A child inherits the signals that Parlour blocks or ignores.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t signals;
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    sigfillset(&signals);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    posix_spawnattr_setflags(
        &attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETPGROUP);

    pid_t child = 0;
    const int error = posix_spawnp(&child, arguments.front(), &files, &attributes, arguments.data(),
                                   variables.data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    if (error != 0) return dialog_not_started(error);
    return child;
}

/// Returns the dialog's exit status, or nullopt if a signal ended it.
std::optional<int> wait_for_dialog(pid_t child, const std::stop_token& stop) {
    siginfo_t ending{};
    {
        // The child is reaped only after this block, so the callback cannot kill another process
        // that has reused its ID.
        const std::stop_callback on_stop{stop, [child] { kill(-child, SIGKILL); }};
        while (waitid(P_PID, child, &ending, WEXITED | WNOWAIT) < 0 && errno == EINTR) continue;
    }
    waitpid(child, nullptr, WNOHANG);
    if (ending.si_code != CLD_EXITED) return std::nullopt;
    return ending.si_status;
}

}  // namespace

bool has_file_dialog() { return is_on_path("zenity") || is_on_path("kdialog"); }

Result<std::optional<std::filesystem::path>> ask_for_file(platform::FilePurpose purpose,
                                                          const std::string& title,
                                                          const std::filesystem::path& start,
                                                          const std::stop_token& stop) {
    if (stop.stop_requested()) return std::nullopt;
    if (!has_file_dialog()) return fail("There is no file dialog. Install zenity or kdialog.");
    const DialogCommand command = dialog_command(purpose, title, start);
    const DialogOutput output;
    if (output.descriptor() < 0) return dialog_not_started(errno);
    const Result<pid_t> child = spawn_dialog(command, output.descriptor());
    if (!child) return fail(child.error());

    const std::optional<int> status = wait_for_dialog(*child, stop);
    if (stop.stop_requested() || status == command.cancel_status) return std::nullopt;
    if (status != 0)
        return fail("The file dialog, {}, could not be shown.", command.arguments.front());

    // Only the last line break is the dialog's: a name may hold others.
    std::string name = output.text();
    if (!name.starts_with('/') || !name.ends_with('\n')) {
        // zenity 3 prints "(null)" for a name that is not UTF-8.
        return fail("The file dialog could not pass on that name. Rename the file or its folder.");
    }
    name.pop_back();
    return name;
}

}  // namespace parlour::desktop
