#pragma once

#include "engine/replay.hpp"
#include "engine/solve_job.hpp"
#include "games/knapsack/rules/rules.hpp"
#include "games/knapsack/solver/analysis.hpp"

/// These are Knapsack's jobs. Each is for a playable puzzle, and takes a few milliseconds.
namespace parlour::knapsack {

struct DealBalls {
    static constexpr std::string_view key = "knapsack.deal";
    using Reply = GameRecord;

    Random random{0};
    bool weighted = false;

    Reply run(const JobContext& /*context*/) const {
        Random dice = random;
        return unplayed<Rules>(weighted ? random_weighted_puzzle(dice) : random_puzzle(dice));
    }
    void serialize(auto& archive) { archive(random, weighted); }
};

struct FindHint {
    static constexpr std::string_view key = "knapsack.hint";
    using Reply = ItemHint;

    Puzzle puzzle;
    Choice sack;

    Reply run(const JobContext& /*context*/) const { return hint_for(puzzle, sack); }
    void serialize(auto& archive) { archive(puzzle, sack); }
};

struct FillTable {
    static constexpr std::string_view key = "knapsack.table";
    using Reply = Result<Table>;

    Puzzle puzzle;

    Reply run(const JobContext& /*context*/) const { return fill_table(puzzle); }
    void serialize(auto& archive) { archive(puzzle); }
};

struct ChartCapacities {
    static constexpr std::string_view key = "knapsack.chart";
    using Reply = CapacityChart;

    Puzzle puzzle;
    int largest_capacity = 0;

    Reply run(const JobContext& /*context*/) const {
        return chart_capacities(puzzle, largest_capacity);
    }
    void serialize(auto& archive) { archive(puzzle, largest_capacity); }
};

}  // namespace parlour::knapsack
