#pragma once

#include <string>
#include <vector>

#include "engine/checking.hpp"
#include "engine/practice.hpp"
#include "games/knapsack/rules/puzzle.hpp"

/// Hints and explanations for playable puzzles.
namespace parlour::knapsack {

/// The most that a sack can come to be worth, if it keeps these balls.
Decimal best_finish(const Puzzle& puzzle, const Choice& sack);

/// Its item is the index of a ball.
ItemHint hint_for(const Puzzle& puzzle, const Choice& sack);

/// What the best sack is worth, and the better of greedy's two, in each capacity from 0 up.
struct CapacityChart {
    std::vector<Decimal> best;
    std::vector<Decimal> greedy;
    Choice best_sack;  ///< In the puzzle's own capacity.

    void serialize(auto& archive) { archive(best, greedy, best_sack); }
};

CapacityChart chart_capacities(Puzzle puzzle, int largest_capacity);

/// The textbook table: `best[n][column]` is the most that the first n balls are worth in that
/// column's room.
struct Table {
    static constexpr std::size_t most_balls = 12;
    static constexpr int last_column = 30;

    /// The room between one column and the next, which divides every weight.
    int step = 1;
    std::vector<std::vector<Decimal>> best;
    /// The column at each row on the way back from the last cell. It drops where a ball is packed.
    std::vector<int> column_at;

    void serialize(auto& archive) { archive(step, best, column_at); }
};

/// The room between its columns.
std::int64_t table_step(const Puzzle& puzzle);
/// Whether its table is small enough to read.
bool has_table(const Puzzle& puzzle);
/// Refuses a puzzle that has none.
Result<Table> fill_table(const Puzzle& puzzle);

/// By the chance of packing a best sack when each ball is picked in haste, mostly by its worth and
/// its worth for its weight. It is for a dozen balls at most.
int difficulty_of(const Puzzle& puzzle);

/// For balls with weights.
Practice practice();

}  // namespace parlour::knapsack
