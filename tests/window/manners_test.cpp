#include <csignal>

#include "base/text.hpp"
#include "support/real_window.hpp"

namespace parlour::testing {
namespace {

TEST_CASE("window: with no display, or no OpenGL 3.3, it says so and exits with 1") {
    const RealWindow window{{}};
    const Scratch scratch;
    const std::string log = scratch.path() / "log";
    for (const auto& [setting, words] : {std::pair{"DISPLAY=", "There is no display"},
                                         {"MESA_GL_VERSION_OVERRIDE=2.1", "needs OpenGL 3.3"}}) {
        CHECK(window.run({"env", "-u", "WAYLAND_DISPLAY", setting, "sh", "-c",
                          R"("$0" --data-dir "$1" 2>"$1/log")", PARLOUR_BINARY, scratch.path()}) ==
              1);
        CHECK_HAS(contents(log), words);
    }
}

TEST_CASE(
    "window: SIGTERM and Ctrl+C exit cleanly, a broken pipe does not, and nothing is littered") {
    const Scratch working;
    RealWindow window{{"play", "paint"}, {"env", "--default-signal", "-C", working.path()}};
    int moves = 0;
    for (const int signal : {SIGTERM, SIGINT}) {
        kill(window.program().id(), SIGPIPE);
        window.xdotool({"key", "r", "7"});
        window.expect(moves_score(++moves));
        kill(window.program().id(), signal);
        CHECK(window.program().wait() == 0);
        // Only a database that was closed has no log beside it.
        CHECK_FALSE(std::filesystem::exists(window.data_directory() / "parlour.db-wal"));
        window.start({"play", "paint"});
    }
    CHECK(std::filesystem::is_empty(working.path()));
}

TEST_CASE("window: the installed program runs from anywhere, and its desktop files are in place") {
    const Scratch prefix;
    const RealWindow display{{}};
    const std::string build = std::filesystem::path{PARLOUR_BINARY}.parent_path();
    REQUIRE(display.run({CMAKE_PROGRAM, "--install", build, "--prefix", prefix.path()}) == 0);
    const std::filesystem::path share = prefix.path() / "share";
    for (const char* file :
         {"metainfo/games.parlour.Parlour.metainfo.xml", "icons/hicolor/scalable/apps/parlour.svg",
          "man/man6/parlour.6.gz", "doc/parlour/third_party/README.md"})
        CHECK_MESSAGE(std::filesystem::exists(share / file), std::string{file});
    CHECK(display.run({"desktop-file-validate",
                       share / "applications/games.parlour.Parlour.desktop"}) == 0);
    // The wrapper drops the name of the built program, and runs the installed one.
    const RealWindow installed{
        {"play", "paint"},
        {"sh", "-c", R"(shift; cd / && exec "$0" "$@")", prefix.path() / "bin/parlour"}};
    installed.click("Levels");
    installed.control("Play Stripes");
}

TEST_CASE("the manual page names every command and option") {
    std::string page = contents(PARLOUR_SOURCE_DIR "/src/hosts/desktop/packaging/parlour.6");
    std::erase(page, '\\');
    for (const std::string command :
         {"play", "new", "change", "knapsack", "solve", "compare", "import", "stats", "set",
          "hand-in", "mark", "sheet", "check"}) {
        CHECK(has(page, "fB" + command + "fR"));
        const std::string help = run_parlour({command, "--help"}).out;
        for (const std::string_view word : split_list(help)) {
            if (word.starts_with("--")) CHECK_MESSAGE(has(page, word), std::string{word});
        }
    }
}

}  // namespace
}  // namespace parlour::testing
