#include "games/change/solver/analysis.hpp"

namespace parlour::change {
namespace {

/// Returns how many coins greedy pays with if it holds back one of the largest.
std::int64_t coins_with_one_fewer(const Puzzle& puzzle) {
    const std::vector<Cents>& coins = puzzle.coins.values();
    const std::int64_t largest = puzzle.amount / coins.front() - 1;
    const CoinSet smaller{{coins.begin() + 1, coins.end()}};
    return largest +
           coin_count(greedy_way(puzzle.amount - largest * coins.front(), smaller).value());
}

}  // namespace

Puzzle daily_payment(Date date, Random random) {
    const int day = days_since_monday(date);
    const bool is_early_in_week = day < 2;
    const int kinds = 3 + (day + 1) / 3;
    const Range difficulties{900 + 100 * day, 999 + 100 * day};
    while (true) {
        const int largest = random.between(5 * kinds, 12 * kinds);
        std::vector<Cents> coins{1, largest};
        while (std::ssize(coins) <= kinds) coins.push_back(random.between(3, largest - 1));
        const Puzzle puzzle{
            random.between(largest + 1, std::min<int>(4 * largest, playable_amounts.high)),
            CoinSet{coins}};
        if (puzzle.coins.size() < coins.size()) continue;

        const std::int64_t best = coin_count(fewest_coins(puzzle.amount, puzzle.coins).value());
        if (Range{3, 6}.contains(best) &&
            coin_count(greedy_way(puzzle.amount, puzzle.coins).value()) > best &&
            (is_early_in_week || coins_with_one_fewer(puzzle) > best) &&
            difficulties.contains(difficulty_of(puzzle)))
            return puzzle;
    }
}

}  // namespace parlour::change
