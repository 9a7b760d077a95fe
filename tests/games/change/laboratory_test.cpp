#include <algorithm>

#include "engine/session.hpp"
#include "games/change/solver/analysis.hpp"
#include "games/change/solver/fewest.hpp"
#include "games/change/solver/ways.hpp"
#include "games/change/teaching/recursion.hpp"
#include "support/testing.hpp"

namespace parlour::testing::change_tests {
namespace {

using namespace change;

CoinSet random_coins(Random& random) {
    std::vector<Cents> values(random.between(1, 4));
    for (Cents& value : values) value = random.between(1, 16);
    return CoinSet{values};
}

TEST_CASE("the smallest counterexample to greedy equals that of trying every amount") {
    Random random{16};
    for (int trial = 0; trial < 300; ++trial) {
        const CoinSet coins = random_coins(random);
        Cents expected = 0;
        for (Cents amount = 150; amount > 0; --amount) {
            const auto greedy = greedy_way(amount, coins);
            const auto best = fewest_coins(amount, coins);
            if (best && (!greedy || coin_count(*greedy) > coin_count(*best))) expected = amount;
        }
        CHECK(smallest_counterexample(coins).value_or(Counterexample{}).amount == expected);
    }
    CHECK_FALSE(smallest_counterexample(coins_of(Currency::Euro)).has_value());
    CHECK(smallest_counterexample(CoinSet{{25, 10, 1}}).value().amount == 30);
}

TEST_CASE("the traced recursion finds the ways in order") {
    Random random{17};
    for (int trial = 0; trial < 100; ++trial) {
        const Puzzle puzzle{random.between(0, 20), random_coins(random)};
        const std::vector<Call> calls = trace_recursion(puzzle.amount, puzzle.coins).value();
        const std::vector<Call> remembering =
            trace_recursion(puzzle.amount, puzzle.coins, Memoisation::OfEachAnswer).value();
        CHECK(remembering[0].calls == std::ssize(calls));
        std::string expected;
        for (const Way& way : all_ways(puzzle))
            expected += (expected.empty() ? "" : ", ") + as_list(way, puzzle.coins);
        CHECK(list_returned(calls, 0, puzzle.coins, most_calls) == '[' + expected + ']');
        CHECK(list_returned(remembering, 0, puzzle.coins, most_calls) == '[' + expected + ']');
    }
    const CoinSet coins{{10, 5, 1}};
    CHECK(list_returned(trace_recursion(11, coins).value(), 0, coins, 2, 25) ==
          "[[25, 10, 1], [25, 5, 5, 1], …]");
    CHECK_HAS(error_of(trace_recursion(amount_range.high, coins_of(Currency::Us))),
              "more than 20,000 calls");
}

TEST_CASE("a count at 10^18 equals the closed form") {
    // With coins of 1, 2 and 3 the count is the nearest whole number to (n + 3)² / 12.
    const Count shifted = Count{amount_range.high} + 3;
    CHECK(count_ways(amount_range.high, std::vector<Cents>{3, 2, 1}).value() ==
          (shifted * shifted + 6) / 12);
}

TEST_CASE("a far jump lands where walking from just before it does") {
    std::vector<Cents> many;
    for (Cents coin = 1; coin <= 300; ++coin) many.push_back(coin);
    for (const auto& [amount, coins] :
         {std::pair{Cents{1'000'000}, coins_of(Currency::Euro)}, {300, CoinSet{many}}}) {
        const WayList list = WayList::create(amount, coins).value();
        const Count far = list.size() / 3 * 2;
        CHECK(list.slice(far, 50).value().back() == list.slice(far + 49, 1).value().front());
        const std::vector<Way> end = list.slice(list.size() - 1, 5).value();
        CHECK((end.size() == 1 && end[0].back() == amount));
    }
    CHECK_HAS(error_of(way_at(1'000'000, CoinSet{many}, 1'000'000, {})), "the limit of");
}

TEST_CASE("finding every way notes each full tray once, and is won by a complete check") {
    Random random{18};
    for (int trial = 0; trial < 30; ++trial) {
        Session<Rules> game{random_puzzle(random, Goal::EveryWay)};
        const auto pay = [&](const Way& way) {
            for (std::size_t index = 0; index < way.size(); ++index) {
                for (int copy = 0; copy < way[index]; ++copy)
                    REQUIRE(game.play(AddCoin{index}).has_value());
            }
        };
        for (const Way& way : all_ways(game.puzzle())) {
            REQUIRE(game.playing());
            const std::size_t largest =
                std::ranges::find_if(way, [](auto count) { return count > 0; }) - way.begin();
            CHECK_HAS(hint_for(game.puzzle(), game.state()).words,
                      fmt::format("{} × {}¢", way[largest], game.puzzle().coins[largest]));
            pay(way);
            pay(way);
            game.play(Check{});
        }
        CHECK(game.outcome() == Outcome::Won);
        CHECK(game.state().found == all_ways(game.puzzle()));
    }
}

TEST_CASE("following the hints from greedy's tray pays in the fewest coins") {
    Random random{19};
    for (int trial = 0; trial < 50; ++trial) {
        Session<Rules> game{random_puzzle(random)};
        for (std::size_t index = 0; index < game.puzzle().coins.size(); ++index) {
            while (game.play(AddCoin{index})) {
            }
        }
        for (int step = 0; step < 40 && game.playing(); ++step) {
            const auto [words, coin, take_back] = hint_for(game.puzzle(), game.state());
            const auto index = static_cast<std::size_t>(coin.value_or(0));
            CHECK_HAS(words, coin ? fmt::format("{} {}¢", take_back ? "Take back a" : "Add",
                                                game.puzzle().coins[index])
                                  : "Press Check");
            const Move move = !coin       ? Move{Check{}}
                              : take_back ? Move{RemoveCoin{index}}
                                          : AddCoin{index};
            REQUIRE(game.play(move).has_value());
        }
        CHECK((game.outcome() == Outcome::Won && game.state().checks == 1));
    }
}

}  // namespace
}  // namespace parlour::testing::change_tests
