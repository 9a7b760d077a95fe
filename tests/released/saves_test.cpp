#include "base/text.hpp"
#include "support/player.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

std::string released_file(const std::string& name) {
    return contents(PARLOUR_SOURCE_DIR "/tests/released/" + name);
}

/// Returns the two lists of games that the output of `stats --json` starts with.
std::string lists_of(const std::string& json) { return json.substr(0, json.rfind(']')); }

/// The window, on a copy of the database that was written by playing a release.
struct Upgraded {
    explicit Upgraded(const std::string& version = "0.1.0")
        : file(folder.add("parlour.db", released_file(version + "/parlour.db"))) {}

    Scratch folder;
    std::string file;
    Player player{{.data_directory = folder.path()}, {1600, 5000}};

    void sees(std::initializer_list<std::string_view> clicks,
              std::initializer_list<std::string_view> parts) {
        player.click(clicks);
        for (const std::string_view part : parts) CHECK_HAS(player.words(), part);
    }
};

TEST_CASE("released: migration changes no stored game, and each replays to its result") {
    for (const std::string version : {"0.1.0", "0.2.0"}) {
        const Upgraded upgraded{version};
        const auto stats = [&](const char* format) {
            return run_parlour({"stats", format, "--data-dir", upgraded.folder.path()}).out;
        };
        CHECK(stats("--csv") == released_file(version + "/stats.csv"));
        CHECK(lists_of(stats("--json")) == lists_of(released_file(version + "/stats.json")));
        const GameList games{all_games()};
        const std::vector<GameRecord> stored = saves::Database::copy_of(upgraded.file).games({});
        REQUIRE(stored.size() > 25);
        for (const GameRecord& game : stored) {
            CAPTURE(game.code);
            GameResult again = games.find_kind(game.kind)->replayed(game).value();
            // Quick Colour's stars wait for the solver.
            if (game.kind == paint::match_kind) {
                again.par = game.result.par;
                again.stars = game.result.stars;
            }
            CHECK(again == game.result);
        }
    }
}

TEST_CASE_FIXTURE(Upgraded, "released: stars, streak, pictures and settings are carried over") {
    sees({}, {"Streak = 3\n"});
    sees({"Go to Progress"}, {"You have 14 stars on the levels.", "Played = 12\n",
                              "Par or better = 9\n", "Average moves = 5.3\n"});
    sees({"#paint/last"}, {"Name = Garden gate\n", "Par = 4\n"});
    sees({"See My Puzzles"}, {"Stars on flag = 0\n", "Stars on Żółta łódź = 3\n"});
    sees({"#paint/levels"},
         {"Stars = 11 / 210\n", "Stars on Stripes = 1\n", "Stars on Over and Under = 3\n",
          "Stars on Crossroads = 0\n", "Stars on Poppy = 2\n", "Stars on Four Corners = 2\n",
          "Stars on Classic 1 = 3\n"});
    const SettingValues settings = saves::Database::copy_of(file).settings();
    for (const auto& [key, value] : SettingValues{{"hints", "0"},
                                                  {"level", "1"},
                                                  {"mark_differences", "1"},
                                                  {"motion", "0"},
                                                  {"ring", "1"},
                                                  {"sliders", "1"},
                                                  {"symbols", "1"},
                                                  {"theme", "1"},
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
    sees({"Go to Progress"}, {"You have 14 stars on the levels."});
    sees({"#paint/levels", "Gallery"}, {"Stars on Level 6 · Harbour Flag = 3\n"});
    CHECK_FALSE(player.offers("Play Harbour Flag"));
    sees({"Picture: Level 6 · Harbour Flag"}, {"Level 6 · Harbour Flag", "Par = 5\n"});

    const std::string code = "P-H4VY8S5GPGPFPM0T328V4BMFN9E";
    CHECK(player.code() == code);
    sees({"Free Play"}, {"Free play"});
    player.send({platform::OpenAddress{code}});
    CHECK(player.code() == code);
}

TEST_CASE_FIXTURE(Upgraded, "released: each game opens in its mode, and each mode where it was") {
    sees({"#paint"}, {"Level 7 · Rainbow", "Moves = 2\n"});
    sees({"Redo"}, {"Moves = 3\n"});
    sees({"#colour/last"}, {"One shot, from memory", "Points = 95\n"});
    sees({"Mode: Game"}, {"Classic · Sharp", "Hue = "});
    sees({"Levels", "Your Eye"}, {"Blind guesses = 10\n"});
    sees({"#ball/last"}, {"sly ball", "Guesses = 0\n"});
    sees({"Previous Game"}, {"Go higher than 5"});
    sees({"#change/last"}, {"Way: ", "19¢ to go"});
    sees({"Mode: Fewest"}, {"31¢ to go"});
    sees({"Mode: Ways"}, {"There are 2,758 ways"});
    sees({"#knapsack/last"}, {"In the sack = $26\n", "Check = 1\n"});
    sees({"Mode: Same size"}, {"In the sack = $35\n"});
}

/// These are the figures that 0.2.0 itself showed for its database.
void check_figures_of_0_2_0(Player& player) {
    const auto sees = [&](std::initializer_list<std::string_view> clicks,
                          std::initializer_list<std::string_view> parts) {
        player.click(clicks);
        for (const std::string_view part : parts) CHECK_HAS(player.words(), part);
    };
    player.host().date = parse_date("2026-12-23").value();
    sees({"Go to Today"}, {"Streak = 3\n", "6, par 7"});
    sees({"2026-12-21"}, {"18 of 18 stars", "Stars on Another Quick Colour = 3\n"});
    sees({"Go to Progress"},
         {"You have 6 stars on the levels.", "Played = 5\n", "Average moves = 4.4\n"});
    sees({"#knapsack/levels"}, {"Stars on The Top Few = 3\n", "Your rating is 1058."});
    CHECK(player.offers("Mistakes"));
    sees({"#change/levels"}, {"Your rating is 1070."});
    sees({"#paint/levels"}, {"Stars = 6 / 210\n", "Stars on Crossroads = 3\n"});
    sees({"Play Poppy"}, {"Move = 1\n"});
    sees({"Go to Teach and make", "Go to My puzzles"}, {"Stars on kite = 0\n"});
    sees({"#class"}, {"Semaine 2, révision", "The puzzles of Élève Zéro-Żółw",
                      "Stars on puzzle 1 = 3\n", "Stars on puzzle 4 = 2\n", "4 of 5 solved"});
    player.click("Copy as Text");
    CHECK(player.host().copied == released_file("0.2.0/hand-in-each.txt"));
}

TEST_CASE("released: 0.2.0's days, ratings, levels, pictures and open set are carried over") {
    Upgraded upgraded{"0.2.0"};
    check_figures_of_0_2_0(upgraded.player);
    const SettingValues settings = saves::Database::copy_of(upgraded.file).settings();
    CHECK(settings.at("theme") == "1");
    CHECK(settings.at("sound") == "0");
}

TEST_CASE("released: 0.2.0's backup restores all of that") {
    Player player{{}, {1600, 5000}};
    player.drop("backup.db", released_file("0.2.0/backup.db"));
    CHECK_HAS(player.words(), "All that was here is kept");
    check_figures_of_0_2_0(player);
}

TEST_CASE("released: 0.2.0's own backup adds nothing to its database") {
    Upgraded upgraded{"0.2.0"};
    upgraded.player.drop("backup.db", released_file("0.2.0/backup.db"));
    CHECK_HAS(upgraded.player.words(), "is here already");
    check_figures_of_0_2_0(upgraded.player);
}

TEST_CASE("released: 0.2.0's seen answers have expired for levels, and otherwise last") {
    Upgraded upgraded{"0.2.0"};
    upgraded.player.host().date = parse_date("2026-12-22").value();
    upgraded.sees({"#paint/levels", "Play Stripes", "Row 1", "Paint red", "Row 3", "Paint blue"},
                  {"Stars = 3\n"});
    upgraded.sees({"Go to Today", "2026-12-21", "Play today's Knapsack", "Play Again"},
                  {"You have seen this puzzle's answer"});
}

TEST_CASE("released: tries with no name go to the first student who says that they are theirs") {
    const std::string set{trim(released_file("0.2.0/set-same.txt"))};
    const auto answer_as = [&](Player& player, std::string_view name, std::string_view answer) {
        player.type("Your name", name);
        player.click("Start");
        CHECK_HAS(player.words(), "0 of 3 solved");
        player.click(answer);
    };
    Upgraded upgraded{"0.2.0"};
    Player& player = upgraded.player;
    player.send({platform::OpenAddress{set}});
    answer_as(player, "Student One", "That Was Not Me");
    player.click("Not You?");
    answer_as(player, "Student Two", "That Was Me");
    CHECK_HAS(player.words(), "2 of 3 solved");
    player.click("Not You?");
    answer_as(player, "Student One", "Hand In");
    CHECK_FALSE(player.offers("That Was Me"));

    const Scratch folder;
    folder.add("parlour.db", released_file("0.2.0/parlour.db"));
    const auto hand_in = [&](const char* name) {
        return run_parlour({"hand-in", set, "--name", name, "--data-dir", folder.path()}).err;
    };
    CHECK_HAS(hand_in("Student One"), "3 tries with no name were taken as yours");
    CHECK_HAS(hand_in("Student Two"), "tries at 0 of the set's 3 puzzles");
    CHECK(hand_in("student one").empty());
}

TEST_CASE("released: a backup from 0.2.0's browser restores on a desktop") {
    const Scratch folder;
    {
        Player player{{.data_directory = folder.path()}};
        player.drop("backup.db", released_file("0.2.0/browser-backup.db"));
    }
    CHECK(lists_of(run_parlour({"stats", "--json", "--data-dir", folder.path()}).out) ==
          lists_of(released_file("0.2.0/browser-stats.json")));
}

}  // namespace
}  // namespace parlour::testing
