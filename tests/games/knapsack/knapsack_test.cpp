#include <numeric>
#include "engine/session.hpp"
#include "games/knapsack/rules/rules.hpp"
#include "games/knapsack/solver/analysis.hpp"
#include "games/knapsack/solver/solver.hpp"
#include "support/testing.hpp"

namespace parlour::testing::knapsack_tests {
namespace {

using namespace knapsack;

Decimal best_value(const Puzzle& puzzle) {
    const Ball total = total_of(best_choice(puzzle).value(), puzzle);
    CHECK(total.weight <= puzzle.capacity);
    return total.value;
}

Decimal by_brute_force(const Puzzle& puzzle) {
    Decimal most;
    for (unsigned subset = 0; subset < 1U << puzzle.balls.size(); ++subset) {
        Ball total{{}, {}};
        for (std::size_t ball = 0; ball < puzzle.balls.size(); ++ball) {
            if ((subset >> ball & 1) != 0)
                total = {total.value + puzzle.balls[ball].value,
                         total.weight + puzzle.balls[ball].weight};
        }
        if (total.weight <= puzzle.capacity) most = std::max(most, total.value);
    }
    return most;
}

TEST_CASE("the handout's best sack is balls 1, 2 and 4, worth 11") {
    CHECK(describe(best_choice(handout_puzzle()).value()) == "balls 1, 2 and 4");
    CHECK(best_value(handout_puzzle()) == Decimal::whole(11));
}

TEST_CASE("the solver and the textbook table equal brute force") {
    Random random{8};
    for (int trial = 0; trial < 1500; ++trial) {
        // Small whole numbers give ties and zeros; large ones give decimals.
        const bool whole = trial % 2 == 0;
        const auto number = [&](int most) {
            return whole ? Decimal::whole(random.between(0, most))
                         : Decimal{random.between(0, most * 1'000'000)};
        };
        Puzzle puzzle{std::vector<Ball>(random.between(1, 9)), number(20)};
        for (Ball& ball : puzzle.balls) {
            ball = {number(9), number(7)};
            if (trial % 5 == 0) ball.weight = Decimal::whole(1);
            if (trial % 7 == 0) ball.value = ball.weight;
        }
        CAPTURE(trial);
        CHECK(best_value(puzzle) == by_brute_force(puzzle));
        if (whole) CHECK(fill_table(puzzle).value().best.back().back() == by_brute_force(puzzle));
    }
}

TEST_CASE("the search by halves agrees with the usual one") {
    Random random{10};
    for (int trial = 0; trial < 200; ++trial) {
        // In the longer ones most balls share one ratio, and there are too many to list by halves.
        const int count = trial % 2 == 0 ? random.between(1, 20) : random.between(130, 150);
        Puzzle puzzle{.capacity = Decimal::whole(random.between(60, 20 * count + 60))};
        for (int ball = 0; ball < count; ++ball) {
            const int weight = 2 * random.between(10, 30) + (ball < 8 ? random.between(0, 1) : 0);
            puzzle.balls.push_back(
                {Decimal::whole(3 * weight + (ball < 12 ? random.between(-9, 9) : 0)),
                 Decimal::whole(std::min(weight, 60))});
        }
        Choice order(count);
        std::iota(order.begin(), order.end(), 0);
        std::ranges::sort(
            order, [&](int one, int two) { return denser(puzzle.balls[one], puzzle.balls[two]); });
        const Ball total = total_of(best_by_halves(puzzle, order).value(), puzzle);
        CAPTURE(trial);
        CHECK((total.weight <= puzzle.capacity && total.value == best_value(puzzle)));
    }
}

TEST_CASE("balls of one ratio are solved: any 40, and many more where some fill the sack") {
    Random random{11};
    for (const auto& [count, bits] : {std::pair{40, 50}, {90, 22}, {2000, 30}}) {
        Puzzle puzzle;
        for (int ball = 0; ball < count; ++ball) {
            const Decimal weight{static_cast<std::int64_t>(random.next() >> (64 - bits)) + 1};
            puzzle.balls.push_back({weight, weight});
            if (random.between(0, 1) == 1) puzzle.capacity = puzzle.capacity + weight;
        }
        CHECK(best_value(puzzle) == puzzle.capacity);
    }
}

TEST_CASE("a puzzle with too many nearly equal sacks is refused") {
    Random random{9};
    Puzzle puzzle{std::vector<Ball>(60)};
    for (Ball& ball : puzzle.balls)
        ball.value = ball.weight = Decimal{static_cast<std::int64_t>(random.next() >> 14)};
    puzzle.capacity = Decimal{std::int64_t{1} << 54};
    CHECK_HAS(error_of(best_choice(puzzle)), "Any 44 balls can be solved");
}

TEST_CASE("both greedy rules miss on generated puzzles, and following the hints wins") {
    Random random{10};
    for (int trial = 0; trial < 40; ++trial) {
        Session<Rules> game{random_weighted_puzzle(random)};
        for (const Greed greed : {Greed::ByValue, Greed::ByRatio})
            CHECK(total_of(greedy_choice(game.puzzle(), greed), game.puzzle()).value <
                  by_brute_force(game.puzzle()));
        for (const int ball : greedy_choice(game.puzzle(), Greed::ByValue))
            game.play(MoveBall{ball});
        for (int step = 0; step < 20 && game.playing(); ++step) {
            const auto [words, ball, take_back] = hint_for(game.puzzle(), game.state().sack);
            CHECK_HAS(words,
                      ball ? fmt::format("{} ball {}:", take_back ? "Take out" : "Pack", *ball + 1)
                           : "Press Check");
            REQUIRE(game.play(ball ? Move{MoveBall{*ball}} : Check{}).has_value());
        }
        CHECK((game.outcome() == Outcome::Won && game.state().checks == 1));
    }
}

TEST_CASE("the sack holds at most its capacity, and any tied best wins") {
    Session<Rules> game{parse_puzzle("$3, 5, 1, 3", "", "2").value()};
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
    CHECK_HAS(error_of(Session<Rules>{parse_puzzle("1", "5", "4").value()}.play(MoveBall{0})),
              "room for only 4 kg");
}

TEST_CASE("bad knapsack input names the cause") {
    CHECK_HAS(error_of(parse_puzzle("3,x", "", "1")), "ball 2");
    CHECK_HAS(error_of(parse_puzzle("-3", "", "1")), "from 0 to");
    CHECK_HAS(error_of(parse_puzzle("", "", "1")), "at least one value");
    CHECK_HAS(error_of(parse_puzzle("3", "", "-1")), "capacity");
    CHECK_HAS(error_of(parse_puzzle("3,4", "1", "1")), "there are 2 values and 1 weight");
    CHECK_HAS(error_of(parse_puzzle("1000000000000,1", "", "1")), "total at most");
    CHECK_HAS(error_of(parse_puzzle("3", "0.5", "1").and_then(playable)), "whole numbers");
}

}  // namespace
}  // namespace parlour::testing::knapsack_tests
