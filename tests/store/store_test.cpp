#include <thread>

#include "engine/replay.hpp"
#include "games/ball/rules/rules.hpp"
#include "games/list.hpp"
#include "games/paint/rules/drawing.hpp"
#include "saves/schema.hpp"
#include "saves/store.hpp"
#include "saves/summary.hpp"
#include "support/saved_games.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

using saves::Database;
using saves::Store;

saves::Summary ball_summary(Database& database) {
    return saves::summarise(database.result_counts(), *GameList{all_games()}.find_kind("ball"))
        .at("plain");
}

std::vector<GameRecord> games_in(const Scratch& folder) {
    return Database::copy_of(folder.path() / Database::file_name).games({});
}

TEST_CASE("a database of each released version opens whole") {
    for (int version = 1; version <= saves::schema_version; ++version) {
        const Scratch folder;
        folder.add(Database::file_name, contents(fmt::format("{}/tests/store/version-{}.db",
                                                             PARLOUR_SOURCE_DIR, version)));
        Database database = Database::open(folder.path() / Database::file_name);
        CHECK(database.settings().at("theme") == "1");
        CHECK(ball_summary(database).won == 3);
        for (const GameRecord& game : database.games({.kind = "ball"}))
            CHECK(replay<ball::Rules>(game).value().outcome() == Outcome::Won);
        const GameRecord picture = database.games({.kind = "paint"}).at(0);
        CHECK(picture.from<origin::Day>()->date == parse_date("2026-12-25").value());
        CHECK(replay<paint::Rules>(picture).value().moves().size() == 1);
        REQUIRE(database.my_puzzles().size() == (version == 1 ? 0 : 1));
        if (version == 1) continue;
        const paint::Board stripe =
            painted(paint::Board{paint::handout_size}, {paint::Paint::Red, {.row = 1}});
        CHECK(database.my_puzzles()[0].code == code_of(stripe));
        CHECK(replay<paint::Drawing>(database.games({.kind = "free"}).at(0)).value().state() ==
              stripe);
    }
}

TEST_CASE("a game reads back as it was saved, and is counted once") {
    const Scratch folder;
    GameRecord game = stamped(helped(ball_game(1, {5, 8, 7}, "Robert'); DROP TABLE games;--")), 9);
    game.header.origin = origin::Set{"f00", 2, "O'Brien"};
    game.entries.back().stamp.date = parse_date("2026-12-26").value();
    game.header.started = parse_date("2026-12-25").value();
    Store store{folder.path()};
    store.save(game);
    store.save(game);
    CHECK(games_in(folder) == std::vector{game});
    Database copy = Database::copy_of(folder.path() / Database::file_name);
    const saves::Summary summary = ball_summary(copy);
    CHECK((summary.played == 1 && summary.assisted == 1 && summary.on_par == 1 &&
           summary.average() == "3.0"));
    CHECK_FALSE(store.save_error().has_value());
}

TEST_CASE("two windows that play on from one game both keep their results") {
    const Scratch folder;
    Store{folder.path()}.save(ball_game(1, {5}));
    std::array<Store, 2> windows{Store{folder.path()}, Store{folder.path()}};
    windows[0].save(ball_game(1, {5, 7}));
    windows[1].save(ball_game(1, {5, 8}));
    windows[1].save(ball_game(1, {5, 8, 7}));
    const std::vector<GameRecord> games = games_in(folder);
    REQUIRE(games.size() == 2);
    CHECK((entries_of(games[0]) == "G5 G8 G7 end" && entries_of(games[1]) == "G5 G7 end"));
    CHECK_FALSE(windows[0].take_news());
    CHECK(windows[1].take_news() == saves::split_news);
}

TEST_CASE("windows that start at the same moment lose nothing") {
    for (int trial = 0; trial < 10; ++trial) {
        const Scratch folder;
        const auto play = [&](int first_id) {
            Store store{folder.path()};
            for (int id = first_id; id < first_id + 20; ++id) store.save(ball_game(id, {7}));
        };
        std::jthread other{play, 100};
        play(200);
        other.join();
        CHECK(games_in(folder).size() == 40);
    }
}

TEST_CASE("a database from a newer version is left untouched") {
    const Scratch folder;
    Store{folder.path()}.save(ball_game(1, {7}));
    std::string newer = contents(folder.path() / Database::file_name);
    newer[63] = 99;  // The last byte of the header's user_version.
    folder.add(Database::file_name, newer);
    {
        Store store{folder.path()};
        CHECK_HAS(store.save_error().value_or(""), "newer Parlour");
        store.save(ball_game(2, {7}));
    }
    CHECK((contents(folder.path() / Database::file_name) == newer));
}

TEST_CASE("stats lists games as JSON and CSV, in which a name stays text") {
    const Scratch folder;
    CHECK(run_parlour({"--data-dir", folder.path(), "stats", "--json"}).out ==
          R"({"in_progress": [], "finished": [], "streak": 0, )"
          R"("ratings": {"paint": 1000, "colour": 1000, "ball": 1000, )"
          R"("change": 1000, "knapsack": 1000}, "days": {}})"
          "\n");
    CHECK(std::filesystem::is_empty(folder.path()));
    Store store{folder.path()};
    store.save(ball_game(1, {5, 7}, "=SUM(A1,\"x\")"));
    store.save(ball_game(2, {5}, "bad \xFF bytes"));
    const std::string json = run_parlour({"stats", "--json", "--data-dir", folder.path()}).out;
    CHECK(json.find(R"("outcome":"playing","moves":1)") < json.find("\"finished\""));
    CHECK_HAS(json.substr(json.find("\"finished\"")), R"("outcome":"won","moves":2)");
    CHECK_HAS(run_parlour({"stats", "--csv", "--data-dir", folder.path()}).out,
              R"csv(ball,ball,Plain,"'=SUM(A1,""x"")",B-)csv");
    CHECK_HAS(run_parlour({"stats", "--data-dir", folder.path()}).out, "2.0 guesses");

    const std::string file = folder.path() / "results.csv";
    CHECK(run_parlour({"stats", "--data-dir", folder.path(), "-o", file}).out.empty());
    CHECK(contents(file) ==
          "\uFEFF" + run_parlour({"stats", "--csv", "--data-dir", folder.path()}).out);
}

}  // namespace
}  // namespace parlour::testing
