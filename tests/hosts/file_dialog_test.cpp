#include "hosts/desktop/file_dialog.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <future>

#include "os/interrupt.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

using platform::FilePurpose;

/// Sets a variable of the environment while it lives.
class ChangedVariable {
public:
    ChangedVariable(const char* name, const std::string& value) : name_(name) {
        if (const char* old = std::getenv(name)) old_ = old;
        setenv(name, value.c_str(), 1);
    }
    ChangedVariable(const ChangedVariable&) = delete;
    ChangedVariable& operator=(const ChangedVariable&) = delete;
    ~ChangedVariable() { old_ ? setenv(name_, old_->c_str(), 1) : unsetenv(name_); }

private:
    const char* name_;
    std::optional<std::string> old_;
};

/// A PATH that holds nothing but stand-ins for the dialogs.
struct StandInDialogs {
    Scratch folder;
    ChangedVariable path{"PATH", folder.path().string()};
    ChangedVariable desktop{"XDG_CURRENT_DESKTOP", "GNOME"};

    /// The stand-in notes its arguments, and then runs the script.
    void add(std::string_view name, std::string_view script) const {
        std::filesystem::permissions(
            folder.add(name, fmt::format("#!/bin/sh\nPATH=/usr/bin:/bin\n"
                                         "printf '[%s]' \"$@\" >\"$0.arguments\"\n{}\n",
                                         script)),
            std::filesystem::perms::owner_all);
    }
    std::string recorded(std::string_view name) const { return contents(folder.path() / name); }
};

/// The chosen name, "none", or the error.
std::string dialog_answer(FilePurpose purpose = FilePurpose::Open,
                          const std::filesystem::path& start = "/art",
                          const std::stop_token& stop = {}) {
    const auto answer = desktop::ask_for_file(purpose, "A $title", start, stop);
    return answer ? answer->value_or("none").string() : answer.error().message;
}

TEST_CASE("the file dialog is zenity, or kdialog on KDE or when it is the only one") {
    const StandInDialogs dialogs;
    dialogs.folder.add("zenity", "not a program");
    CHECK_FALSE(desktop::has_file_dialog());
    CHECK_HAS(dialog_answer(), "Install zenity or kdialog");
    dialogs.add("kdialog", "echo /from-kdialog");
    CHECK(desktop::has_file_dialog());
    CHECK(dialog_answer() == "/from-kdialog");
    dialogs.add("zenity", "echo /from-zenity");
    CHECK(dialog_answer() == "/from-zenity");
    const ChangedVariable desktop{"XDG_CURRENT_DESKTOP", "KDE"};
    CHECK(dialog_answer() == "/from-kdialog");
}

TEST_CASE("names pass to and from the file dialog byte for byte") {
    const StandInDialogs dialogs;
    dialogs.add("kdialog", "exit 1");
    dialog_answer();
    CHECK(dialogs.recorded("kdialog.arguments") == "[--title=A $title][--getopenfilename][/art/]");
    dialog_answer(FilePurpose::OpenFolder);
    CHECK_HAS(dialogs.recorded("kdialog.arguments"), "[--getexistingdirectory][/art/]");
    dialog_answer(FilePurpose::Save, "/art/a b.png");
    CHECK(dialogs.recorded("kdialog.arguments") ==
          "[--title=A $title][--getsavefilename][/art/a b.png]");

    dialogs.add("zenity", R"(printf '%s\n' "${3#--filename=}")");
    CHECK(dialog_answer() == "/art/");
    dialog_answer(FilePurpose::OpenFolder);
    CHECK_HAS(dialogs.recorded("zenity.arguments"), "[--directory]");
    const std::string odd = "/ -caf\xE9 '$HOME' \"*\"|\n";
    CHECK(dialog_answer(FilePurpose::Save, odd + "/\xE9.png") == odd + "/?.png");
    CHECK(dialogs.recorded("zenity.arguments") ==
          "[--file-selection][--title=A $title][--filename=" + odd +
              "/?.png][--save][--confirm-overwrite]");
    dialogs.add("zenity", R"(printf '/\351 \n\n')");
    CHECK(dialog_answer() == "/\xE9 \n");
}

TEST_CASE("a cancelled file dialog is told from one that failed") {
    const StandInDialogs dialogs;
    dialogs.add("kdialog", "exit 1");
    CHECK(dialog_answer() == "none");
    const ChangedVariable inherited{"ZENITY_CANCEL", "1"};
    dialogs.add("zenity", "exit $ZENITY_CANCEL");
    CHECK(dialog_answer() == "none");
    for (const char* script : {"exit 1", "echo /art/a.png; kill -KILL $$"}) {
        dialogs.add("zenity", script);
        CHECK(dialog_answer() == "The file dialog, zenity, could not be shown.");
    }
    dialogs.add("zenity", "echo '(null)'");
    CHECK_HAS(dialog_answer(), "Rename the file");
    dialogs.folder.add("zenity", "not a program");
    CHECK_HAS(dialog_answer(), "could not be started");
}

TEST_CASE("the file dialog inherits neither signal settings nor open files") {
    const StandInDialogs dialogs;
    const os::InterruptWatch blocked;
    const auto old_handler = std::signal(SIGPIPE, SIG_IGN);
    for (const char* signal : {"INT", "TERM", "PIPE"}) {
        dialogs.add("zenity", fmt::format("kill -{} $$; echo /survived", signal));
        CHECK_HAS(dialog_answer(), "could not be shown");
    }
    std::signal(SIGPIPE, old_handler);

    const int open_file = fcntl(STDERR_FILENO, F_DUPFD, 100);
    dialogs.add("zenity", fmt::format("test -e /proc/$$/fd/{} || echo /closed", open_file));
    CHECK(dialog_answer() == "/closed");
    close(open_file);
}

TEST_CASE("a stop ends the file dialog and leaves nothing behind") {
    const auto open_files = [] {
        return std::distance(std::filesystem::directory_iterator{"/proc/self/fd"}, {});
    };
    const StandInDialogs dialogs;
    dialogs.add("zenity", R"(trap '' TERM; echo $$ >"$0.new"; mv "$0.new" "$0.id"; sleep 60)");
    const auto open_before = open_files();
    std::stop_source stop;
    auto answer = std::async(std::launch::async, [&] {
        return dialog_answer(FilePurpose::Open, "/art", stop.get_token());
    });
    while (!exists(dialogs.folder.path() / "zenity.id"))
        REQUIRE(answer.wait_for(std::chrono::milliseconds{2}) == std::future_status::timeout);
    stop.request_stop();
    CHECK(answer.wait_for(std::chrono::seconds{20}) == std::future_status::ready);
    CHECK(answer.get() == "none");
    CHECK(waitpid(std::stoi(dialogs.recorded("zenity.id")), nullptr, WNOHANG) == -1);
    CHECK(open_files() == open_before);
}

}  // namespace
}  // namespace parlour::testing
