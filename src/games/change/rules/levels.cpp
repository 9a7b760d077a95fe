#include <array>

#include "engine/replay.hpp"
#include "games/change/rules/rules.hpp"

namespace parlour::change {
namespace {

/// Draws a coin from each range, and an amount, until `suits` accepts the puzzle. No two ranges may
/// overlap.
GameRecord draw_until(Random& random, std::initializer_list<Range> coins, Range amounts, Goal goal,
                      const auto& suits) {
    const auto draw = [&](Range range) {
        return random.between(static_cast<int>(range.low), static_cast<int>(range.high));
    };
    while (true) {
        std::vector<Cents> values;
        for (const Range range : coins) values.push_back(draw(range));
        const Puzzle puzzle{draw(amounts), CoinSet{values}, goal};
        if (playable(puzzle) && suits(puzzle, Rules::solve(puzzle))) return unplayed<Rules>(puzzle);
    }
}

bool beats_greedy(const PerfectPlay& best) {
    return best.greedy && coin_count(best.fewest) < coin_count(*best.greedy) &&
           Range{2, 6}.contains(coin_count(best.fewest));
}

GameRecord largest_first(Random& random) {
    return draw_until(random, {{1, 1}, {5, 5}, {10, 10}, {25, 25}}, {31, 99}, Goal::Fewest,
                      [](const Puzzle&, const PerfectPlay& best) {
                          return Range{4, 6}.contains(coin_count(best.fewest));
                      });
}

// Of equally short ways, `fewest` has the most of the largest coin. So if `fewest` skips that coin,
// every shortest way does.
GameRecord skip_the_largest(Random& random) {
    return draw_until(random, {{1, 1}, {3, 8}, {9, 13}}, {10, 28}, Goal::Fewest,
                      [](const Puzzle&, const PerfectPlay& best) {
                          return beats_greedy(best) && best.fewest[0] == 0;
                      });
}

GameRecord one_fewer(Random& random) {
    return draw_until(random, {{1, 1}, {4, 8}, {9, 15}}, {22, 55}, Goal::Fewest,
                      [](const Puzzle&, const PerfectPlay& best) {
                          return beats_greedy(best) && best.fewest[0] > 0 &&
                                 best.fewest[0] == (*best.greedy)[0] - 1;
                      });
}

GameRecord dead_ends(Random& random) {
    return draw_until(random, {{3, 5}, {6, 9}, {10, 16}}, {20, 50}, Goal::Fewest,
                      [](const Puzzle&, const PerfectPlay& best) {
                          return !best.greedy && Range{3, 6}.contains(coin_count(best.fewest));
                      });
}

bool has_ways(const PerfectPlay& best, Range count) {
    return count.contains(std::ssize(best.ways)) &&
           std::ranges::all_of(best.ways, [](const Way& way) { return coin_count(way) <= 9; });
}

GameRecord trades(Random& random) {
    return draw_until(
        random, {{2, 4}, {5, 10}}, {12, 36}, Goal::EveryWay,
        [](const Puzzle&, const PerfectPlay& best) { return has_ways(best, {3, 4}); });
}

GameRecord in_order(Random& random) {
    return draw_until(
        random, {{2, 4}, {5, 7}, {8, 12}}, {14, 32}, Goal::EveryWay,
        [](const Puzzle&, const PerfectPlay& best) { return has_ways(best, {5, 6}); });
}

GameRecord from_the_end(Random& random) {
    return draw_until(random, {{1, 1}, {4, 7}, {8, 13}, {14, 21}, {22, 35}}, {45, 95}, Goal::Fewest,
                      [](const Puzzle&, const PerfectPlay& best) {
                          return beats_greedy(best) && coin_count(best.fewest) == 4;
                      });
}

GameRecord near_twins(Random& random) {
    return draw_until(random, {{1, 1}, {17, 19}, {20, 23}, {24, 29}}, {80, 140}, Goal::Fewest,
                      [](const Puzzle&, const PerfectPlay& best) {
                          return beats_greedy(best) && best.fewest.back() == 0 &&
                                 std::ranges::count(best.fewest, 0) == 1;
                      });
}

constexpr std::array level_table{
    DealtLevel{"largest", "Largest First",
               "With everyday coins, the largest that fits is always right.", largest_first},
    DealtLevel{"skip", "Skip the Largest",
               "With odd coins, the largest can be a trap. Try paying without it.",
               skip_the_largest},
    DealtLevel{"fewer", "One Fewer", "Use the largest coin, but one time less than it fits.",
               one_fewer},
    DealtLevel{"dead-ends", "Dead Ends", "With no 1¢ coin, some remainders cannot be paid at all.",
               dead_ends},
    DealtLevel{"trades", "Trades",
               "Find every way. From one way, trade large coins for small ones of the same worth.",
               trades},
    DealtLevel{
        "order", "In Order",
        "To miss no way, start with the most of the largest coin, and count it down to none.",
        in_order},
    DealtLevel{"end", "From the End",
               "Work out what two coins can pay, and then look for two more that leave just that.",
               from_the_end},
    DealtLevel{
        "twins", "Near Twins",
        "Decide how many large coins it takes, and then swap them for their neighbours to hit "
        "the sum.",
        near_twins},
};

}  // namespace

std::vector<Level> levels() { return dealt_levels("change", level_table); }

}  // namespace parlour::change
