#include "hosts/desktop/file_dialog.hpp"

#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <climits>
#include <csignal>
#include <cstdlib>
#include <sstream>
#include <system_error>
#include <vector>

#include "base/text.hpp"
#include "os/spawn.hpp"

namespace parlour::desktop {
namespace {

struct DialogCommand {
    std::vector<std::string> arguments;
    std::vector<std::string> variables;  ///< Each is NAME=VALUE, and replaces any inherited value.
    int cancel_status = 0;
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
    const bool folder = purpose == platform::FilePurpose::OpenFolder;
    // An absolute path cannot be mistaken for an option, and a trailing slash means a folder. The
    // suggested name goes in a text field, where zenity accepts only printable text.
    const std::filesystem::path wanted =
        save ? start.parent_path() / printable(start.filename().string()) : start / "";
    std::error_code ignored;
    const std::string place = absolute(wanted, ignored).string();
    const std::string title_option = "--title=" + printable(title);
    if (should_use_kdialog()) {
        return {.arguments = {"kdialog", title_option,
                              save     ? "--getsavefilename"
                              : folder ? "--getexistingdirectory"
                                       : "--getopenfilename",
                              place},
                .cancel_status = 1};
    }
    // zenity's usual status for Cancel is also its status for having no display. Without CHARSET,
    // it refuses or garbles all but ASCII in the C locale.
    DialogCommand command{
        .arguments = {"zenity", "--file-selection", title_option},
        .variables = {"ZENITY_OK=0", "ZENITY_CANCEL=10", "ZENITY_ESC=10", "CHARSET=UTF-8"},
        .cancel_status = 10};
    if (!place.empty()) command.arguments.push_back("--filename=" + place);
    if (folder) command.arguments.emplace_back("--directory");
    if (save) command.arguments.insert(command.arguments.end(), {"--save", "--confirm-overwrite"});
    return command;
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
    // Unlike a pipe this never fills, and does not stay open for as long as a daemon that the
    // dialog started.
    const os::Descriptor output{memfd_create("file-dialog", MFD_CLOEXEC)};
    const Result<pid_t> child =
        os::spawn(command.arguments, command.variables, {.output = output.number()});
    if (!child) return fail("The file dialog could not be started: {}.", child.error().message);

    const std::optional<int> status = wait_for_dialog(*child, stop);
    if (stop.stop_requested() || status == command.cancel_status) return std::nullopt;
    if (status != 0)
        return fail("The file dialog, {}, could not be shown.", command.arguments.front());

    // Only the last line break is the dialog's: a name may hold others.
    std::string name(PATH_MAX + 1, '\0');
    name.resize(std::max<ssize_t>(pread(output.number(), name.data(), name.size(), 0), 0));
    if (!name.starts_with('/') || !name.ends_with('\n')) {
        // zenity 3 prints "(null)" for a name that is not UTF-8.
        return fail("The file dialog could not pass on that name. Rename the file or its folder.");
    }
    name.pop_back();
    return name;
}

}  // namespace parlour::desktop
