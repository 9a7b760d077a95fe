#pragma once

#include <optional>
#include <vector>

#include "games/change/rules/coins.hpp"

namespace parlour::change {

/// One call of the handout's recursion: make `amount` from the coins at `first` and after.
struct Call {
    enum class Kind {
        Choice,    ///< Use the first coin, or don't.
        TooBig,    ///< The first coin does not fit, so only "don't" follows.
        Paid,      ///< Nothing is left to pay: one way.
        LastCoin,  ///< One coin is left, so the chain of uses is cut short: one way or none.
    };

    Kind kind = Kind::Choice;
    Cents amount = 0;
    std::size_t first = 0;
    Way used;  ///< The coins chosen on the way here, and at a leaf the whole way.
    std::optional<int> parent;
    std::optional<int> with;     ///< The call that uses the first coin.
    std::optional<int> without;  ///< The call that does not.
    int ways = 0;                ///< Found in it and under it.

    bool is_way() const { return ways == 1 && !with && !without; }

    void serialize(auto& archive) {
        archive(kind, amount, first, used, parent, with, without, ways);
    }
};

inline constexpr int most_calls = 2000;

/// Every call, in the order in which the recursion makes them.
Result<std::vector<Call>> trace_recursion(Cents amount, const CoinSet& coins);

}  // namespace parlour::change
