#include "support/player.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

/// The window, on a copy of the database that was written by playing version 0.1.0.
struct Upgraded {
    Scratch folder;
    std::string file =
        folder.add("parlour.db", contents(PARLOUR_SOURCE_DIR "/tests/released/played.db"));
    Player player{{.data_directory = folder.path()}, {1600, 5000}};

    void sees(std::initializer_list<std::string_view> clicks,
              std::initializer_list<std::string_view> parts) {
        player.click(clicks);
        for (const std::string_view part : parts) CHECK_HAS(player.words(), part);
    }
};

TEST_CASE_FIXTURE(Upgraded,
                  "released: migration changes no stored game, and each replays to its result") {
    for (const std::string format : {"json", "csv"})
        CHECK(run_parlour({"stats", "--" + format, "--data-dir", folder.path()}).out ==
              contents(PARLOUR_SOURCE_DIR "/tests/released/played." + format));
    const GameList games{all_games()};
    const std::vector<SavedGame> stored = saves::Database::copy_of(file).games({});
    REQUIRE(stored.size() > 30);
    for (const SavedGame& game : stored) {
        CAPTURE(game.code);
        const SavedGame again = games.find_kind(game.kind)->replayed(game).value();
        CHECK((again.moves == game.moves && again.result.mode == game.result.mode));
        // Quick Colour's stars wait for the solver, and its won games may have been undone.
        if (game.kind != paint::match_kind) CHECK(again.result == game.result);
    }
}

TEST_CASE_FIXTURE(Upgraded, "released: stars, streak, pictures and settings are carried over") {
    sees({}, {"\nStreak\n3 days"});
    sees({"Go to Progress"}, {"You have 14 stars on the levels and classics.", "Played = 12\n",
                              "Par or better = 9\n", "Average moves = 5.3\n"});
    sees({"Go to Quick Colour"}, {"Name = Garden gate\n", "Par = 4\n"});
    sees({"See My Puzzles"},
         {"Stars = 8 / 180\n", "Stars on Stripes = 1\n", "Stars on Over and Under = 3\n",
          "Stars on Crossroads = 0\n", "Stars on Poppy = 2\n", "Stars on Four Corners = 2\n",
          "Stars on Classic 1 = 3\n", "Stars on flag = 0\n", "Stars on Żółta łódź = 3\n"});

    const SettingValues settings = saves::Database::copy_of(file).settings();
    for (const auto& [key, value] : SettingValues{{"hints", "0"},
                                                  {"level", "1"},
                                                  {"mark_differences", "1"},
                                                  {"motion", "0"},
                                                  {"ring", "1"},
                                                  {"sliders", "1"},
                                                  {"symbols", "1"},
                                                  {"theme", "1"},
                                                  {"track_par", "1"},
                                                  {"window_width", "1440"},
                                                  {"window_height", "900"},
                                                  {"zoom", "125"},
                                                  {"rules_read.paint", "1"},
                                                  {"rules_read.colour", "1"}})
        CHECK(settings.at(key) == value);
    CHECK_FALSE(settings.contains("rules_read.ball"));
}

TEST_CASE_FIXTURE(Upgraded, "released: a game of a deleted level keeps its stars, and opens") {
    // Three of these stars are on Harbour Flag.
    sees({"Go to Progress"}, {"You have 14 stars on the levels and classics."});
    sees({"Go to Quick Colour", "See My Puzzles", "Gallery"},
         {"Stars on Level 6 · Harbour Flag = 3\n"});
    CHECK_FALSE(player.offers("Play Harbour Flag"));
    sees({"Picture: Level 6 · Harbour Flag"}, {"Level 6 · Harbour Flag", "Par = 5\n"});

    const std::string code = "P-H4VY8S5GPGPFPM0T328V4BMFN9E";
    CHECK(player.code() == code);
    sees({"New Game"}, {"A new weave"});
    player.send({platform::OpenAddress{code}});
    CHECK(player.code() == code);
}

TEST_CASE_FIXTURE(Upgraded, "released: each game opens in its mode, and each mode where it was") {
    sees({"Go to Quick Colour", "Mode: Match"}, {"Level 7 · Rainbow", "Moves = 2\n"});
    sees({"Redo"}, {"Moves = 3\n"});
    sees({"Go to Guess the Colour"}, {"One shot, from memory", "Points = 95\n"});
    sees({"Mode: Game"}, {"Classic · Sharp", "Hue = "});
    sees({"Mode: Eye"}, {"Blind guesses = 10\n"});
    sees({"Go to Where Is the Ball?"}, {"sly ball", "Guesses = 0\n"});
    sees({"Previous Game"}, {"Go higher than 5"});
    sees({"Go to Change Maker"}, {"Found = 1\n", "19¢ to go"});
    sees({"Mode: Fewest"}, {"31¢ to go"});
    sees({"Mode: Ways"}, {"There are 2,758 ways"});
    sees({"Go to Knapsack"}, {"In the sack = $26\n", "Check = 1\n"});
    sees({"Mode: Level 1"}, {"In the sack = $35\n"});
}

}  // namespace
}  // namespace parlour::testing
