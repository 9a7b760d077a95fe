#include "saves/game_log.hpp"

#include "games/ball/rules/rules.hpp"
#include "games/list.hpp"
#include "games/paint/rules/rules.hpp"
#include "support/boards.hpp"
#include "support/fake_host.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

struct Logged {
    GameList games{all_games()};
    saves::Store store{std::nullopt};
    FakeHost host{{store_job(store)}, 1};
    platform::Jobs jobs{host};
    saves::StoreClient client{jobs, {}, [](const std::string& warning) { FAIL(warning); }};
    saves::GameLog log{games, {}, client, host};
    GameHeader header;

    template <Game G>
    void record(const Session<G>& game) {
        header.id = log.record(to_saved_game(game, header));
    }

    std::vector<GameRecord> stored() {
        while (!host.waiting_jobs().empty()) host.run_job();
        std::vector<GameRecord> all;
        store.read([&](saves::Database& database) { all = database.games({}); });
        return all;
    }
};

TEST_CASE_FIXTURE(Logged, "the log writes once for each change, and not at all without one") {
    Session<ball::Rules> game{{10, 7}};
    record(game);
    record(game);
    CHECK(host.waiting_jobs().size() == 1);
    host.date += std::chrono::days{1};
    game.play({5});
    record(game);
    CHECK(host.waiting_jobs().size() == 2);
    REQUIRE(stored().size() == 1);
    CHECK((stored()[0].moves == "G5" && stored()[0].header.started == host.date));
}

TEST_CASE_FIXTURE(Logged, "the log keeps a replaced game at hand, unless it had no moves") {
    Session<ball::Rules> begun{{10, 7}};
    begun.play({5});
    for (const Session<ball::Rules>& game :
         {begun, Session<ball::Rules>{{10, 1}}, Session<ball::Rules>{{10, 2}}}) {
        header = {};
        record(game);
    }
    CHECK(stored().size() == 2);
    REQUIRE(log.previous(ball::ball_kind) != nullptr);
    CHECK(log.previous(ball::ball_kind)->moves == "G5");
    CHECK(log.unfinished_or(unplayed<ball::Rules>({10, 7})).moves == "G5");
    log.erase();
    CHECK((stored().empty() && log.current(ball::ball_kind) == nullptr));
}

TEST_CASE_FIXTURE(Logged, "a result stands through undo, and stars go by key and not by name") {
    header = {"Level 1 · Stripes", {"level", "other"}};
    Session<paint::Rules> game{puzzle_of(board_of("RR\nWW")), 1};
    game.play({paint::Paint::Red, {.row = 0}});
    record(game);
    game.undo();
    record(game);
    CHECK(stored().at(0).result.stars == 3);

    game.play({paint::Paint::Blue, {.row = 0}});
    record(game);
    REQUIRE(stored().size() == 2);
    CHECK((!stored()[0].finished() && stored()[1].result.stars == 3));
    CHECK((log.stars({"level", "other"}) == 3 && log.stars({"level", "stripes"}) == 0));
}

}  // namespace
}  // namespace parlour::testing
