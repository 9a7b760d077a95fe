#include "games/knapsack/rules/rules.hpp"
#include "support/saved_games.hpp"
#include "support/tab.hpp"

namespace parlour::testing {
namespace {

struct OneTab {
    saves::Store store{std::nullopt};
    Tab tab{store, 1};

    std::vector<GameRecord> stored() {
        tab.finish_writing();
        std::vector<GameRecord> all;
        store.read([&](saves::Database& database) { all = database.games({}); });
        return all;
    }
    void add(std::string_view word) { tab.add<ball::Rules>(ball::ball_kind, word); }
};

TEST_CASE_FIXTURE(OneTab,
                  "a game starts with its first entry, and a clock set back reorders nothing") {
    tab.open(unplayed<ball::Rules>({10, 7}));
    const Date first_move = tab.host.date += std::chrono::days{1};
    add("G5");
    Tab later{store, 2};
    later.host.date -= std::chrono::days{30};
    later.add<ball::Rules>(ball::ball_kind, "G8");
    const GameRecord game = stored().at(0);
    CHECK(game.header.started == first_move);
    CHECK(game.entries.at(1).stamp.time > game.entries.at(0).stamp.time);
    CHECK(game.entries.at(1).stamp.date == later.host.date);
}

TEST_CASE_FIXTURE(OneTab, "a replaced game is kept if it has any entry, and otherwise is not") {
    tab.open(unplayed<ball::Rules>({10, 7}));
    add("hint");
    for (const int box : {1, 2}) tab.open(unplayed<ball::Rules>({10, box}));
    CHECK(stored().size() == 2);
    REQUIRE(tab.log.previous(ball::ball_kind) != nullptr);
    CHECK(entries_of(*tab.log.previous(ball::ball_kind)) == "hint");
    CHECK(entries_of(tab.open(unplayed<ball::Rules>({10, 7}))) == "hint");
    tab.log.erase();
    CHECK((stored().empty() && tab.log.current(ball::ball_kind) == nullptr));
}

TEST_CASE_FIXTURE(OneTab, "a rating is lost at the hint, whenever that game is finished") {
    const auto rated = [](int box, int difficulty) {
        return unplayed<ball::Rules>({3, box}, {"Rated", origin::Rated{difficulty}});
    };
    const GameRecord hinted = tab.open(rated(1, 900));
    add("hint");
    tab.open(rated(2, 1100));
    add("G2");
    tab.open(hinted);
    add("G1");
    const int expected = Elo{}.after(900, 0).after(1100, 1).rating;
    CHECK(tab.log.results().ratings().of(ball::ball_kind).rating == expected);
    CHECK(Tab{store, 2}.log.results().ratings().of(ball::ball_kind).rating == expected);
}

TEST_CASE("a daily that is won in one tab and given up in another keeps its first result") {
    saves::Store store{std::nullopt};
    const Date date = FakeHost{{}, 0}.date;
    const GameRecord daily =
        unplayed<knapsack::Rules>(knapsack::handout_puzzle(), {"Daily", origin::Day{date}});
    Tab winner{store, 1};
    winner.open(daily);
    Tab loser{store, 2};
    for (const char* move : {"M1", "M2", "M4", "C"}) winner.add<knapsack::Rules>(daily.kind, move);
    loser.host.now = 60;
    loser.add<knapsack::Rules>(daily.kind, "X");
    CHECK(loser.news == std::vector<std::string>{std::string{saves::split_news}});
    for (Tab* tab : {&loser, &winner, &loser, &winner}) {
        tab->come_to_front();
        CHECK(tab->open(daily).result.stars == 3);
        CHECK(tab->log.results().days().total(date).stars == 3);
    }
}

TEST_CASE("a released game that was helped later still extends its earlier backup") {
    std::vector branches{ball_game(1, {5})};
    CHECK(merge(branches, helped(ball_game(1, {5, 8, 7}))) == Merged::Added);
    CHECK(branches.size() == 1);
    // A win without help is not part of the same win with it.
    CHECK(merge(branches, ball_game(1, {5, 8, 7})) == Merged::Split);
}

}  // namespace
}  // namespace parlour::testing
