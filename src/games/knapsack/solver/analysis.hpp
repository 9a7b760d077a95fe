#pragma once

#include <string>
#include <vector>

#include "engine/checking.hpp"
#include "engine/practice.hpp"
#include "games/knapsack/rules/puzzle.hpp"

/// These functions hint at and explain puzzles, which must be playable.
namespace parlour::knapsack {

/// Returns the most that a sack can come to be worth if it keeps these balls.
Decimal best_finish(const Puzzle& puzzle, const Choice& sack);

/// The hint's `item` is the index of a ball.
ItemHint hint_for(const Puzzle& puzzle, const Choice& sack);

/// Holds the value of the best sack, and of the better greedy sack, for each capacity from 0 up.
struct CapacityChart {
    std::vector<Decimal> best;
    std::vector<Decimal> greedy;
    Choice best_sack;  ///< This is the best sack at the puzzle's own capacity.

    void serialize(auto& archive) { archive(best, greedy, best_sack); }
};

CapacityChart chart_capacities(Puzzle puzzle, int largest_capacity);

/// In this dynamic-programming table, `best[n][column]` is the most that the first n balls are
/// worth in a capacity of `column * step`.
struct Table {
    static constexpr std::size_t most_balls = 12;
    static constexpr int last_column = 30;

    /// The capacity grows by this much from one column to the next.
    int step = 1;
    std::vector<std::vector<Decimal>> best;
    /// The walk back from the last cell passes through this column in each row. The column drops
    /// where a ball is packed.
    std::vector<int> column_at;

    void serialize(auto& archive) { archive(step, best, column_at); }
};

/// Returns the table's `step`: the weights' greatest common divisor, but at most the capacity plus
/// 1.
std::int64_t table_step(const Puzzle& puzzle);
/// Returns whether the puzzle's table is small enough to read.
bool has_table(const Puzzle& puzzle);
/// Fails unless `has_table` is true.
Result<Table> fill_table(const Puzzle& puzzle);

/// Rates a puzzle by the chance that a hasty player packs a best sack. That player favours balls of
/// high value and of high value for weight. The time doubles with each ball, so use 16 at
/// most.
int difficulty_of(const Puzzle& puzzle);

/// Deals a puzzle on which both greedy packings fail. From Wednesday, so does any one swap from
/// either. Its `difficulty_of` rises through the week.
Puzzle daily_balls(Date date, Random random);
/// Practice deals only puzzles with weights.
Practice practice();

}  // namespace parlour::knapsack
