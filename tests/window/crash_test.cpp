#include <thread>

#include <sys/resource.h>
#include "engine/replay.hpp"
#include "games/ball/rules/rules.hpp"
#include "games/paint/rules/rules.hpp"
#include "saves/database.hpp"
#include "support/boards.hpp"
#include "support/real_window.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

int moves_on_screen(const RealWindow& window) {
    const std::string words = words_on(window.scene());
    return has(words, moves_score(1)) ? 1 : std::stoi(words.substr(words.find("Moves = ") + 8));
}

TEST_CASE("window: 100 kills at random moments lose no move older than 100 ms, and do no damage") {
    Random random{51};
    const std::vector<std::string> arguments{"play", code_of(board_of("RGB\nGBR\nBRG")), "--window",
                                             "800x600"};
    RealWindow window{arguments};
    for (int round = 0; round < 100; ++round) {
        CAPTURE(round);
        const int old_moves = moves_on_screen(window) + 1;
        window.xdotool({"key", "--delay", "0", "Escape", "r", std::to_string(round % 6 + 1)});
        window.expect(moves_score(old_moves));
        std::this_thread::sleep_for(std::chrono::milliseconds{70});
        {
            // The kill falls among more moves, 100 to 140 ms after that one.
            Process typist =
                window.xdotool_meanwhile({"key", "--delay", "4", "--repeat", "8", "c", "7"});
            std::this_thread::sleep_for(std::chrono::milliseconds{random.between(30, 70)});
            window.kill();
            typist.wait();
        }
        // Reading checks the whole file.
        const std::vector<GameRecord> games =
            saves::Database::copy_of(window.data_directory() / saves::Database::file_name)
                .games({});
        REQUIRE(games.size() == 1);
        CHECK(games[0].result.moves >= old_moves);
        window.start(arguments);
        REQUIRE(moves_on_screen(window) == games[0].result.moves);
    }
}

TEST_CASE("window: two windows on one game both keep their results") {
    const std::vector<std::string> arguments{"play", encode<ball::Rules>({10, 7})};
    const RealWindow first{arguments};
    first.click("Box 5");
    first.expect("Guess = 1");
    const RealWindow second{{"play", "ball", "--data-dir", first.data_directory()}};
    second.expect("Guess = 1");
    first.click("Box 7");
    second.click("Box 9");
    second.click("Box 7");
    const auto results = [&] {
        return run_parlour({"stats", "--data-dir", first.data_directory()}).out;
    };
    for (int tries = 0; tries < 1000 && !has(results(), "2.5 guesses"); ++tries)
        std::this_thread::sleep_for(std::chrono::milliseconds{10});
    CHECK_HAS(results(), "2.5 guesses");
}

TEST_CASE("window: a damaged database is set aside, and the player is told") {
    const Scratch folder;
    folder.add(saves::Database::file_name, "Not a database, but somebody's file all the same.");
    const RealWindow window{{"--data-dir", folder.path()}};
    window.expect("The old file is kept as");
    CHECK(contents(folder.path() / "parlour-damaged-1.db").starts_with("Not a database"));
}

TEST_CASE("window: its size is remembered") {
    RealWindow window{{"play", "ball"}};
    window.resize(1000, 700);
    const float width = window.area("Board's room").width;
    const auto saved = [&] {
        return saves::Database::copy_of(window.data_directory() / saves::Database::file_name)
            .settings()["window_width"];
    };
    for (int tries = 0; tries < 1000 && saved() != "1000"; ++tries)
        std::this_thread::sleep_for(std::chrono::milliseconds{10});
    window.kill();
    window.start({"play", "ball"});
    CHECK(window.area("Board's room").width == width);
}

TEST_CASE(
    "window: a limit on the size of files does not end it, and it saves again once that lifts") {
    RealWindow window{{"play", code_of(board_of("RGB\nGBR\nBRG"))}};
    const auto limit_files_to = [&](rlim_t bytes) {
        const rlimit limit{bytes, RLIM_INFINITY};
        REQUIRE(prlimit(window.program().id(), RLIMIT_FSIZE, &limit, nullptr) == 0);
    };
    // The scene file is smaller than this, and the database's log is already longer.
    limit_files_to(20'000);
    window.xdotool({"key", "--repeat", "20", "r", "1"});
    window.expect("Games are not being saved");
    window.click("OK");
    window.xdotool({"key", "--repeat", "20", "r", "2"});
    window.expect("Moves = 40\n");
    window.click("Not saved");
    window.expect("Games are not being saved");

    limit_files_to(RLIM_INFINITY);
    for (int tries = 0; tries < 1000 && find_control(window.scene(), "Not saved"); ++tries)
        std::this_thread::sleep_for(std::chrono::milliseconds{10});
    CHECK_HAS(run_parlour({"stats", "--json", "--data-dir", window.data_directory()}).out,
              "\"moves\":40");
}

}  // namespace
}  // namespace parlour::testing
