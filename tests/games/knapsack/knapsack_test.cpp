#include <bit>

#include "games/knapsack/rules.hpp"
#include "games/knapsack/solver.hpp"
#include "games/session.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

using namespace knapsack;

TEST_CASE("the handout's best sack is balls 1, 2 and 4, worth 11") {
    const Choice best = best_choice(handout_puzzle());
    CHECK(describe(best) == "balls 1, 2 and 4");
    CHECK(value_of(best, handout_puzzle()) == Decimal::whole(11));
}

TEST_CASE("the best sack equals that of brute force") {
    Random random{8};
    for (int trial = 0; trial < 200; ++trial) {
        Puzzle puzzle{std::vector<Decimal>(random.between(1, 8)), random.between(0, 9)};
        for (Decimal& value : puzzle.values) value = Decimal::whole(random.between(0, 6));
        Decimal most;
        for (unsigned subset = 0; subset < 1U << puzzle.values.size(); ++subset) {
            Decimal total;
            for (std::size_t ball = 0; ball < puzzle.values.size(); ++ball) {
                if ((subset >> ball & 1) != 0) total = total + puzzle.values[ball];
            }
            if (std::popcount(subset) <= puzzle.capacity) most = std::max(most, total);
        }
        const Choice best = best_choice(puzzle);
        CHECK(std::ssize(best) <= puzzle.capacity);
        CHECK(value_of(best, puzzle) == most);
    }
}

TEST_CASE("the sack holds at most K balls, and any tied best wins") {
    Session<Rules> game{parse_puzzle("$3, 5, 1, 3", "2").value()};
    CHECK_HAS(error_of(game.play(Check{})), "empty");
    game.play(MoveBall{1});
    game.play(MoveBall{2});
    CHECK_HAS(error_of(game.play(MoveBall{3})), "holds 2 balls");
    game.play(Check{});
    CHECK(game.playing());
    game.play(MoveBall{2});
    game.play(MoveBall{3});
    game.play(Check{});
    CHECK(game.outcome() == Outcome::Won);
    CHECK(game.state().checks == 2);
}

TEST_CASE("bad knapsack input names the ball") {
    CHECK_HAS(error_of(parse_puzzle("3,x", "1")), "ball 2");
    CHECK_HAS(error_of(parse_puzzle("-3", "1")), "from 0 to");
    CHECK_HAS(error_of(parse_puzzle("", "1")), "at least one value");
    CHECK_HAS(error_of(parse_puzzle("3", "-1")), "capacity");
}

}  // namespace
}  // namespace parlour::testing
