#include "engine/replay.hpp"
#include "games/ball/rules/rules.hpp"
#include "games/change/rules/rules.hpp"
#include "support/boards.hpp"
#include "support/player.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

Start in_folder(const Scratch& folder, Start launch = {}) {
    launch.data_directory = folder.path();
    return launch;
}

TEST_CASE("every game reopens where it was, with its undo history and the settings") {
    const Scratch folder;
    std::vector<std::string> screens;
    const auto visit_all = [](Player& player, const auto& on_each) {
        for (const GameModule& game : all_games()) {
            player.click(fmt::format("#{}", game.key));
            on_each(player.words());
        }
    };
    {
        Player player{in_folder(folder, {.address = "paint/free"})};
        player.click({"Row 1", "Paint red", "Row 2", "Paint blue", "Undo", "#colour/free",
                      "Ring: Classic", "New Game", "Guess", "Hint"});
        player.click({"#ball/free", "Ball: Sly", "Box 4", "#change/free", "Mode: Fewest", "Pay 1¢",
                      "#knapsack/free", "Mode: Weights", "Ball 2"});
        visit_all(player, [&](const std::string& words) { screens.push_back(words); });
    }
    Player player{in_folder(folder)};
    auto before = screens.begin();
    visit_all(player, [&](const std::string& words) { CHECK(words == *before++); });
    player.click({"#paint", "Redo"});
    CHECK_HAS(player.words(), "Moves = 2");
}

TEST_CASE("a game that was replaced by accident can be brought back, even after a restart") {
    const Scratch folder;
    {
        Player player{in_folder(folder, on_puzzle<ball::Rules>({10, 7}))};
        player.click({"Box 3", "New Game", "New Game"});
    }
    Player player{in_folder(folder, {.address = "ball/last"})};
    player.click({"Previous Game", "Box 7"});
    CHECK_HAS(player.words(), "You got it in 2 guesses");
}

TEST_CASE("a half-played level reopens where it was, after other levels and a restart") {
    const Scratch folder;
    {
        Player player{in_folder(folder, {.address = "paint/free"})};
        for (const char* level : {"Play Poppy", "Play Crossroads", "Play Stripes", "Play Rainbow"})
            player.click({"Levels", level, "Row 1", "Paint red"});
        player.click({"Levels", "Play Poppy", "Row 2", "Paint red"});
        CHECK_HAS(player.words(), "Moves = 2\n");
    }
    Player player{in_folder(folder, {.address = "paint/free"})};
    player.click({"Levels", "Play Stripes", "Row 1", "Paint red", "Row 3", "Paint blue", "Levels",
                  "Play Crossroads"});
    CHECK_HAS(player.words(), "Move = 1\n");
    player.click({"Levels", "Play Stripes"});
    CHECK_HAS(player.words(), "Moves = 0\n");
}

TEST_CASE("reopening a long game solves its start and its present position, and no other") {
    Start start = on_board(board_of("RGBY\nGBYR\nBYRG\nYRGB"));
    for (int move = 0; move < 200; ++move)
        start.puzzle->entries.push_back(
            {Act::Move, fmt::format("{}{},0,0,0", "RGBOP"[move % 5], move % 4 + 1)});
    Player player{start};
    CHECK_HAS(player.words(), "Moves = 200\n");
    CHECK(player.host().jobs_run["paint.solve"] == 2);
}

TEST_CASE("while saving fails a mark stays, and nothing is called saved until it works again") {
    const Scratch folder;
    const std::filesystem::path obstacle = folder.add("data", "");
    Player player{{.address = "paint/free", .data_directory = obstacle / "parlour"}};
    player.click({"OK", "Mode: Studio", "Row 1", "Save"});
    CHECK_HAS(player.words(), "not on the disk yet");
    player.click("Not saved");
    CHECK_HAS(player.words(), "not being saved");

    std::filesystem::remove(obstacle);
    player.send({});
    player.send({});
    CHECK_FALSE((player.offers("Not saved") || has(player.words(), "not being saved")));
    CHECK_HAS(player.words(), "Saved \"My drawing\"");
    CHECK(saves::Database::copy_of(obstacle / "parlour" / "parlour.db").my_puzzles().size() == 1);
}

TEST_CASE("a stored game whose moves do not replay is not used, and the player is told") {
    const Scratch folder;
    GameRecord bad = unplayed<ball::Rules>({10, 7}, {.id = 1});
    bad.entries = parse_entries("G99");
    saves::Store{folder.path()}.save(bad);
    const Player player{in_folder(folder, {.address = "ball/free"})};
    CHECK_HAS(player.words(), "do not replay");
    CHECK_HAS(player.words(), "Guesses = 0");
}

TEST_CASE(
    "a code is copied and pasted, and a seed typed in the window gives the command's puzzle") {
    Player player{on_seed("colour", "x")};
    player.click("Codes");
    player.type("Seed", "Class-3B");
    player.click("Start");
    player.press(control(Key::C));
    CHECK(player.host().copied == "C-Y5ERJZHD4E");
    player.host().copied = encode<change::Listing>({16, change::CoinSet{{10, 5, 1}}});
    player.press(control(Key::V));
    CHECK_HAS(player.words(), "There are 6 ways to make change for 16¢.");
    player.host().copied = "C-Y5ERJZHD4F";
    player.press(control(Key::V));
    CHECK_HAS(player.words(), "has a typo");
}

TEST_CASE("a daily that is won after midnight belongs to the day it was started for") {
    const Scratch folder;

    {
        Player player{in_folder(folder)};

        player.click("Play today's Where Is the Ball?");
        player.host().date += std::chrono::days{1};
        player.find_the_ball();
        player.click("Go to Today");
        CHECK_HAS(player.words(), "Saturday 26 December 2026");
        CHECK_HAS(player.words(), "Streak = 1\n");
        CHECK_FALSE(has(player.words(), "Stars on Where"));

        player.click({"2026-12-24", "Play today's Where Is the Ball?"});
        player.find_the_ball();
        player.click("Go to Today");
        CHECK_HAS(player.words(), "Streak = 1\n");
    }
    Player player{in_folder(folder)};
    CHECK_HAS(player.words(), "Streak = 1\n");
    player.click({"Share", "Copy", "Close"});
    CHECK_HAS(player.host().copied, "Ball 🟩");
    player.click("Play today's Knapsack");

    CHECK_FALSE(player.offers("Mode: Weights"));
    player.click("Give Up");
    CHECK_HAS(player.words(), "cannot earn three stars");
    player.click({"Play On", "Give Up", "Yes, Give Up", "Go to Progress", "Game: Knapsack"});
    CHECK_HAS(player.words(), "Played = 1\n");
}

TEST_CASE("the daily knapsack cannot be copied into a game that may be given up") {
    Player player{{}};
    player.click({"Play today's Knapsack", "Workbench"});
    CHECK_HAS(player.words(), "This is the daily puzzle");
    CHECK_FALSE(player.offers("Play This"));
    player.press({Key::F2});
    player.click("Give Up");
    CHECK_HAS(player.words(), "Give up this puzzle?");
}

TEST_CASE("progress counts a win once, opens it in review, and asks before erasing") {
    const Scratch folder;
    {
        Player player{in_folder(folder, {.address = "paint/free"})};
        player.click({"Levels", "Play Stripes", "Row 1", "Paint red", "Row 3", "Paint blue", "Undo",
                      "Redo", "Next Level", "Row 1", "Paint red"});
    }
    Player player{in_folder(folder)};
    player.click("Go to Progress");
    for (const char* part :
         {"Played = 1\n", "Par or better = 1\n", "Average moves = 2.0", "You have 3 stars"})
        CHECK_HAS(player.words(), part);
    player.click("Past game 2");
    CHECK_HAS(player.words(), "None of your moves was wasted");
    player.click({"Back", "#paint"});
    CHECK_HAS(player.words(), "Level 2");
    CHECK_HAS(player.words(), "Move = 1");

    player.click({"Go to Progress", "Erase Progress…", "Keep It"});
    CHECK_HAS(player.words(), "Played = 1\n");
    player.click({"Erase Progress…", "Erase Everything"});
    CHECK_HAS(player.words(), "Played = 0\n");
    CHECK(saves::Database::copy_of(folder.path() / saves::Database::file_name).games({}).empty());
}

}  // namespace
}  // namespace parlour::testing
