#include <algorithm>

#include "engine/session.hpp"
#include "games/change/rules/rules.hpp"
#include "games/change/solver/fewest.hpp"
#include "games/change/solver/ways.hpp"
#include "support/testing.hpp"

namespace parlour::testing::change_tests {
namespace {

using namespace change;

/// The handout's recursion: use the first coin, or don't.
void by_recursion(Cents amount, const CoinSet& coins, std::size_t first, Way way,
                  std::vector<Way>& ways) {
    if (amount == 0) ways.push_back(way);
    if (amount <= 0 || first == coins.size()) return;
    ++way[first];
    by_recursion(amount - coins[first], coins, first, way, ways);
    --way[first];
    by_recursion(amount, coins, first + 1, way, ways);
}

Result<CoinSet> coins_in_list(std::string_view text) {
    return parse_coins(text, 0).map([](const TypedCoins& typed) { return typed.usable; });
}

TEST_CASE("a coin that is larger than the amount is unused, however large") {
    const std::string huge(40, '9');
    CHECK(run_parlour({"change", "9", "--coins", "4,1,3000000000", "--fewest"}).out ==
          "[4, 4, 1]\n");
    CHECK_HAS(run_parlour({"change", "4", "--coins", "4," + huge}).out,
              "1 ways to make change for 4 cents using [" + huge + ", 4]");
    CHECK(run_parlour({"change", "4", "--coins", huge, "--count"}).out == "0\n");
    CHECK(run_parlour({"change", "0", "--coins", huge, "--json"}).out ==
          "{\"count\": \"1\", \"ways\": [[]]}\n");
    CHECK(run_parlour({"change", "4", "--coins", huge, "--fewest"}).status == 1);
    CHECK_HAS(run_parlour({"change", "500000", "--coins", "200000"}).err, "from 1 to 100,000");
}

TEST_CASE("counting, listing, jumping and the fewest agree with the handout's recursion") {
    Random random{11};
    for (int trial = 0; trial < 300; ++trial) {
        std::vector<Cents> values(random.between(1, 5));
        for (Cents& value : values) value = random.between(1, 14);
        const CoinSet coins{values};
        const Cents amount = random.between(0, 36);
        std::vector<Way> expected;
        by_recursion(amount, coins, 0, Way(coins.size()), expected);
        CAPTURE(trial);

        const WayList list = WayList::create(amount, coins).value();
        REQUIRE(list.size() == expected.size());
        CHECK(list.slice(expected.size(), 1).value().empty());
        if (expected.empty()) {
            CHECK_FALSE(fewest_coins(amount, coins).has_value());
            continue;
        }
        CHECK(list.slice(0, expected.size() + 1).value() == expected);
        const int position = random.between(0, static_cast<int>(expected.size()) - 1);
        CHECK(way_at(amount, coins, position, {}).value() == expected[position]);
        CHECK(fewest_coins(amount, coins) == *std::ranges::min_element(expected, {}, coin_count));
    }
}

TEST_CASE("the published counts of ways all match" * needs_shared()) {
    const auto rows = table(shared("data/change/change_counts.tsv"));
    REQUIRE(rows.size() == 257);
    for (const auto& row : rows)
        CHECK(
            count_ways(std::stoll(row[0]), coins_in_list(row[1]).value().values()).value().str() ==
            row[2]);
}

TEST_CASE("a count that would take too long is refused") {
    std::vector<Cents> coins;
    for (Cents coin = 99'001; coin < 100'000; coin += 2) coins.push_back(coin);
    CHECK_HAS(error_of(count_ways(amount_range.high, coins)), "the limits are");
}

TEST_CASE("coins come in any order, count once, and must be positive numbers") {
    CHECK(coins_in_list("[1, 25 5,25, 10c]").value() == coins_of(Currency::Us));
    CHECK(coins_in_list("£2 £1 50p 20p 10p 5p 2p 1p").value() == coins_of(Currency::Uk));
    CHECK_HAS(error_of(coins_in_list("5,0")), "from 1 to 100,000, not \"0\"");
    CHECK_HAS(error_of(coins_in_list("5,-1")), "not \"-1\"");
    CHECK_HAS(error_of(coins_in_list("5,dime")), "not \"dime\"");
    CHECK_HAS(error_of(coins_in_list("0.25")), "unclear");
    CHECK_HAS(error_of(coins_in_list(" ")), "at least one coin");
}

TEST_CASE("amounts are read as meant or refused, never misread") {
    const std::vector<std::pair<const char*, Cents>> meant{
        {"0", 0},        {"125", 125},    {"$1.25", 125},  {"$1.5", 150},         {"$5", 500},
        {"$.05", 5},     {"1,000", 1000}, {"1.25 €", 125}, {"£1,000.01", 100001}, {"56¢", 56},
        {"56 cents", 56}};
    for (const auto& [text, cents] : meant) CHECK(parse_amount(text).value() == cents);
    for (const char* text : {"1.25", "1.000", "1,25", "€1,25", "$1.255", "$", "$1.x", "-5", "$-5",
                             "1e3", "", "1 000", "$99999999999999999999"}) {
        CAPTURE(text);
        CHECK_FALSE(parse_amount(text).has_value());
    }
}

TEST_CASE("the fewest-coins puzzle is won only by the fewest coins") {
    Session<Rules> game{{6, CoinSet{{4, 3, 1}}}};
    game.play(AddCoin{0});
    CHECK_HAS(error_of(game.play(AddCoin{1})), "only 2¢");
    CHECK_HAS(error_of(game.play(Check{})), "still 2¢");
    CHECK_HAS(error_of(game.play(RemoveCoin{1})), "not on the tray");
    for (const Move& move : std::vector<Move>{AddCoin{2}, AddCoin{2}, Check{}})
        REQUIRE(game.play(move).has_value());
    CHECK(game.playing());

    SUBCASE("by trying again") {
        for (const Move& move : std::vector<Move>{RemoveCoin{0}, RemoveCoin{2}, RemoveCoin{2},
                                                  AddCoin{1}, AddCoin{1}, Check{}})
            game.play(move);
        CHECK(game.outcome() == Outcome::Won);
        CHECK(game.state().checks == 2);
    }
    SUBCASE("and giving up lays them out") {
        game.play(GiveUp{});
        CHECK(game.state().tray == Way{0, 2, 0});
    }
}

TEST_CASE("greedy fails on every random puzzle") {
    Random random{3};
    for (int trial = 0; trial < 100; ++trial) {
        const Puzzle puzzle = random_puzzle(random);
        CHECK(coin_count(greedy_way(puzzle.amount, puzzle.coins).value()) >
              coin_count(fewest_coins(puzzle.amount, puzzle.coins).value()));
    }
}

}  // namespace
}  // namespace parlour::testing::change_tests
