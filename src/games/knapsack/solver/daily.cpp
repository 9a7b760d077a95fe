#include "games/knapsack/solver/analysis.hpp"
#include "games/knapsack/solver/solver.hpp"

namespace parlour::knapsack {
namespace {

/// Returns the most that a sack can be worth after one ball is swapped for any others.
Decimal best_after_one_swap(const Puzzle& puzzle, const Choice& sack) {
    Decimal best;
    for (const int taken_out : sack) {
        Choice kept = sack;
        std::erase(kept, taken_out);
        best = std::max(best, best_finish(puzzle, kept));
    }
    return best;
}

}  // namespace

Puzzle daily_balls(Date date, Random random) {
    const int day = days_since_monday(date);
    const bool is_early_in_week = day < 2;
    const Range difficulties{900 + 60 * day, 959 + 60 * day};
    while (true) {
        Puzzle puzzle = random_balls(random, 6 + day * 2 / 3, 4);
        if (has_ties(puzzle.balls)) continue;

        const Choice best = best_choice(puzzle).value();
        const auto fails = [&](Greed greed) {
            const Choice sack = greedy_choice(puzzle, greed);
            return (is_early_in_week
                        ? total_of(sack, puzzle).value
                        : best_after_one_swap(puzzle, sack)) < total_of(best, puzzle).value;
        };
        if (best.size() >= 3 && fails(Greed::ByValue) && fails(Greed::ByRatio) &&
            difficulties.contains(difficulty_of(puzzle)))
            return puzzle;
    }
}

}  // namespace parlour::knapsack
