#pragma once

#include "engine/replay.hpp"
#include "engine/solve_job.hpp"
#include "games/change/solver/analysis.hpp"
#include "games/change/solver/ways.hpp"
#include "games/change/teaching/recursion.hpp"

/// Change Maker's background work.
namespace parlour::change {

struct DealCoins {
    static constexpr std::string_view key = "change.deal";
    using Reply = SavedGame;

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

    Question question;

    Reply run(const JobContext& /*context*/) const {
        return trace_recursion(question.amount, question.coins).map([&](std::vector<Call> plain) {
            return Traces{
                std::move(plain),
                trace_recursion(question.amount, question.coins, Memory::OfEachAnswer).value()};
        });
    }
    void serialize(auto& archive) { archive(question); }
};

/// Some ways in a row, out of all that answer a question.
struct WayPage {
    /// More than the tallest window shows.
    static constexpr std::size_t length = 48;

    Question question;
    Count first;
    Count total;
    std::vector<Way> ways;  ///< None where the amount is too large to list.
    std::optional<Counterexample> greedy_failure;

    void serialize(auto& archive) { archive(question, first, total, ways, greedy_failure); }
};

struct ListWays {
    static constexpr std::string_view key = "change.list";
    using Reply = Result<WayPage>;

    Question question;
    Count first;

    Reply run(const JobContext& context) const;
    void serialize(auto& archive) { archive(question, first); }
};

/// The answers for one amount. The counts of coins are 0 where it cannot be paid that way.
struct AmountAnswers {
    int fewest = 0;
    int greedy = 0;
    std::int64_t ways = 0;

    void serialize(auto& archive) { archive(fewest, greedy, ways); }
};

/// The answers for every playable amount, indexed by amount.
struct ChartAmounts {
    static constexpr std::string_view key = "change.chart";
    using Reply = std::vector<AmountAnswers>;

    CoinSet coins;

    Reply run(const JobContext& context) const;
    void serialize(auto& archive) { archive(coins); }
};

}  // namespace parlour::change

namespace cereal {

// A plain parameter would also take all that converts to a count.
template <class Archive, std::same_as<parlour::change::Count> Count>
std::string save_minimal(const Archive& /*archive*/, const Count& count) {
    return count.str();
}

template <class Archive, std::same_as<parlour::change::Count> Count>
void load_minimal(const Archive& /*archive*/, Count& count, const std::string& digits) {
    count = Count{digits};
}

}  // namespace cereal

CEREAL_SPECIALIZE_FOR_ALL_ARCHIVES(parlour::change::Count,
                                   cereal::specialization::non_member_load_save_minimal)
