#include <set>

#include "engine/deal.hpp"
#include "games/change/rules/rules.hpp"
#include "games/knapsack/rules/rules.hpp"
#include "games/list.hpp"
#include "support/saved_games.hpp"
#include "support/simulated_players.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

GameRecord rated_result(std::int64_t id, int difficulty, int stars, bool assisted = false) {
    GameRecord game{{.origin = origin::Rated{difficulty}, .id = id},
                    "fewest",
                    fmt::format("code {}", id),
                    parse_entries(stars > 0 ? "C end" : "C"),
                    {stars > 0 ? Outcome::Won : Outcome::Playing, 1, 1, 1, stars}};
    return stamped(assisted ? helped(game) : game, 10 * id);
}

TEST_CASE("every other game has eight levels or more, each with puzzles of its own") {
    const GameList games{all_games()};
    for (const GameModule& game : games) {
        if (game.key == "paint") continue;
        CHECK(game.levels.size() >= 8);
        std::set<std::string_view> words;
        for (int index = 0; index < std::ssize(game.levels); ++index) {
            const Level& level = game.levels[index];
            CAPTURE(level.name);
            words.insert({level.origin.key, level.name, level.idea});
            std::set<std::string> codes;
            for (std::uint64_t seed = 0; seed < 12; ++seed) {
                const GameRecord dealt =
                    DealPuzzle{std::string{game.key}, DealPuzzle::OfLevel{index, Random{seed}}}
                        .run(games)
                        .value();
                CHECK(game.level_of(dealt.header.origin) == index);
                CHECK(games.read_code(dealt.code).value().kind == dealt.kind);
                codes.insert(dealt.code);
            }
            CHECK(codes.size() >= 3);
        }
        CHECK(words.size() == 3 * game.levels.size());
    }
}

TEST_CASE("a rating moves by Elo's rule, once a game, and help counts as a loss") {
    std::vector games{rated_result(1, 1000, 0)};
    CHECK(Ratings{games}.of("fewest").games == 0);
    games = {rated_result(1, 1000, 3), stamped(rated_result(1, 1000, 1), 100)};
    CHECK(Ratings{games}.of("fewest").rating == 1064);
    GameRecord played_again = stamped(rated_result(1, 1000, 3), 15);
    played_again.header.id = 9;
    games.insert(games.end(),
                 {rated_result(3, 664, 2, true), played_again, rated_result(2, 1064, 2)});
    const Ratings ratings{games};
    CHECK(ratings.change_by(games[4]) == 0);
    // At 400 over the puzzle, ten wins are expected for each loss: 112 × 10 / 11.
    CHECK(ratings.change_by(games[2]) == -102);
    CHECK(ratings.of("fewest").games == 3);
    CHECK(ratings.of("weights").rating == 1000);
}

TEST_CASE("simulated players who think more rate higher, and all score less on harder puzzles") {
    for (const GameModule& game : all_games()) {
        if (!is_simulated(game)) continue;
        CAPTURE(game.key);
        Random random{5};
        const std::vector<RatedPuzzle> pool = rated_pool(game, {700, 1500}, 40, random);
        CHECK(simulated_rating(pool, 12, 60, random) > simulated_rating(pool, 1, 60, random) + 100);
        double lead = 0;
        for (const RatedPuzzle& puzzle : pool) {
            CHECK(std::abs(puzzle.difficulty - (700 + 20 * (&puzzle - pool.data()))) <= 250);
            for (int round = 0; round < 10; ++round)
                lead +=
                    simulated_score(puzzle.game, 2, random) * (puzzle.difficulty < 1100 ? 1 : -1);
        }
        CHECK(lead > 20);
    }
}

TEST_CASE("every path ends in rated puzzles, which keep up with a rating that climbs") {
    for (const GameModule& game : all_games()) {
        CAPTURE(game.key);
        REQUIRE(game.practice);
        // An exact match is as hard as a colour can be.
        const int highest = game.key == "colour" ? 1300 : game.key == "knapsack" ? 2100 : 1700;
        for (const int rating : {900, highest}) {
            Random random{static_cast<std::uint64_t>(rating)};
            const RatedPuzzle puzzle = game.practice->deal_near(random, rating);
            CAPTURE(rating);
            CHECK(std::abs(puzzle.difficulty - rating) <= 200);
            CHECK(GameList{all_games()}.read_code(puzzle.game.code).value().kind ==
                  game.practice->kind);
        }
    }
}

TEST_CASE("undo passes a failed check, which still counts, and so does clearing") {
    using namespace knapsack;
    Session<Rules> game{handout_puzzle()};
    for (const Move& move :
         std::vector<Move>{MoveBall{2}, MoveBall{4}, Check{}, knapsack::Arrange{}})
        REQUIRE(game.play(move));
    CHECK(game.state().sack.empty());
    game.undo();
    for (const Choice& earlier : {Choice{2}, Choice{}}) {
        CHECK_FALSE(game.can_undo());
        REQUIRE(game.play(undo_past_check(game).value()));
        CHECK(game.state().sack == earlier);
    }
    CHECK_FALSE(undo_past_check(game));
    CHECK(game.state().checks == 1);
    CHECK(entries_of(record_of(game)) == "M3 M5 C U3 U");
    CHECK(replay<Rules>(record_of(game)).value().state().checks == 1);
    CHECK_FALSE(game.play(knapsack::Arrange{{0, 1, 2, 3}}));
}

TEST_CASE(
    "finding every way keeps the tray and trades coins in, while stored games still clear it") {
    using namespace change;
    const Puzzle puzzle{12, CoinSet{{6, 4, 2}}, Goal::EveryWay};
    Session<Rules> game{puzzle};
    for (const std::size_t coin : {2, 2, 2, 2, 2, 2, 1, 1, 1, 0})
        REQUIRE(game.play(TradeCoin{coin}));
    CHECK(game.state().found == std::vector<Way>{{0, 0, 6}, {0, 1, 4}, {0, 2, 2}, {0, 3, 0}});
    CHECK(game.state().tray == Way{1, 1, 0});
    CHECK_FALSE(game.play(change::Arrange{{2, 0, 1}}));

    GameRecord stored = unplayed<Rules>(puzzle);
    stored.entries = parse_entries("A1 A1 A2");
    CHECK(replay<Rules>(stored).value().state().tray == Way{0, 1, 0});
}

}  // namespace
}  // namespace parlour::testing
