#pragma once

#include <optional>
#include <vector>

#include "games/change/rules/coins.hpp"

namespace parlour::change {

/// One call of the handout's recursion: make `amount` from the coins at `first` and after.
struct Call {
    enum class Kind {
        Paid,        ///< No money is left: one way, with no coins.
        NoCoins,     ///< No coins are left: no way.
        Remembered,  ///< The same call was answered before.
        TooBig,      ///< The first coin does not fit, so only "without" follows.
        Choice,      ///< Use the first coin, or don't.
    };

    Kind kind = Kind::Choice;
    Cents amount = 0;
    std::size_t first = 0;
    std::optional<int> parent;
    std::optional<int> with;     ///< The call that uses the first coin.
    std::optional<int> without;  ///< The call that does not.
    int ways = 0;                ///< What it returns.
    int calls = 1;               ///< It and all under it, if nothing were remembered.

    void serialize(auto& archive) {
        archive(kind, amount, first, parent, with, without, ways, calls);
    }
};

enum class Memory { None, OfEachAnswer };

inline constexpr int most_calls = 20'000;
inline constexpr int deepest_call = 250;

/// Every call, in the order in which the recursion makes them.
Result<std::vector<Call>> trace_recursion(Cents amount, const CoinSet& coins,
                                          Memory memory = Memory::None);

/// The coins that were used on the way to a call.
Way coins_used(const std::vector<Call>& calls, int index, const CoinSet& coins);

/// The same recursion, both ways.
struct Traces {
    std::vector<Call> plain;
    std::vector<Call> remembering;

    void serialize(auto& archive) { archive(plain, remembering); }
};

}  // namespace parlour::change
