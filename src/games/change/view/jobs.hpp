#pragma once

#include "engine/replay.hpp"
#include "engine/solve_job.hpp"
#include "games/change/solver/analysis.hpp"
#include "games/change/teaching/recursion.hpp"

/// These are Change Maker's jobs.
namespace parlour::change {

struct DealCoins {
    static constexpr std::string_view key = "change.deal";
    using Reply = GameRecord;

    Random random{0};
    Goal goal = Goal::Fewest;

    Reply run(const JobContext& context) const;
    void serialize(auto& archive) { archive(random, goal); }
};

struct FindHint {
    static constexpr std::string_view key = "change.hint";
    using Reply = ItemHint;

    Puzzle puzzle;
    State state;

    Reply run(const JobContext& /*context*/) const { return hint_for(puzzle, state); }
    void serialize(auto& archive) { archive(puzzle, state); }
};

struct TraceRecursion {
    static constexpr std::string_view key = "change.trace";
    using Reply = Result<Traces>;

    Payment payment;

    Reply run(const JobContext& /*context*/) const { return trace_both_ways(payment); }
    void serialize(auto& archive) { archive(payment); }
};

/// Holds the answers for one amount. `fewest` and `greedy` count coins, and are 0 if that method
/// cannot pay the amount.
struct AmountAnswers {
    int fewest = 0;
    int greedy = 0;
    std::int64_t ways = 0;

    void serialize(auto& archive) { archive(fewest, greedy, ways); }
};

/// Computes the answers for every playable amount. The reply is indexed by amount.
struct ChartAmounts {
    static constexpr std::string_view key = "change.chart";
    using Reply = std::vector<AmountAnswers>;

    CoinSet coins;

    Reply run(const JobContext& context) const;
    void serialize(auto& archive) { archive(coins); }
};

}  // namespace parlour::change
