#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/change/rules/rules.hpp"

namespace parlour::change {

/// Records one call of the handout's recursion, which makes `amount` from the coins at index
/// `first` and after.
struct Call {
    enum class Kind {
        Paid,        ///< No money is left, so there is one way, with no coins.
        NoCoins,     ///< No coins are left, so there is no way.
        Remembered,  ///< The same call was answered before.
        TooBig,      ///< The first coin does not fit, so only "without" follows.
        Choice,      ///< The call tries both with the first coin and without it.
    };

    Kind kind = Kind::Choice;
    Cents amount = 0;
    std::size_t first = 0;
    std::optional<int> parent;
    std::optional<int> with;     ///< This is the index of the call that uses the first coin.
    std::optional<int> without;  ///< This is the index of the call that skips the first coin.
    std::optional<int> same_as;  ///< This is the index of the call whose answer was remembered.
    int ways = 0;                ///< The call returns this many ways.
    /// This is the size of the call's subtree if nothing is remembered.
    int calls = 1;

    void serialize(auto& archive) {
        archive(kind, amount, first, parent, with, without, same_as, ways, calls);
    }
};

enum class Memoisation { None, OfEachAnswer };

inline constexpr int most_calls = 20'000;
inline constexpr int deepest_call = 250;

/// Returns every call, in the order in which the recursion makes them. Fails if the recursion
/// passes `most_calls` or `deepest_call`.
Result<std::vector<Call>> trace_recursion(Cents amount, const CoinSet& coins,
                                          Memoisation memory = Memoisation::None);

/// Writes the list that the call at `index` returns, as the handout does: "[[10, 1], [5, 5, 1]]".
/// After `most_ways` it ends in "…". If `front` is given, that coin is put on the front of each
/// way.
std::string list_returned(const std::vector<Call>& calls, int index, const CoinSet& coins,
                          int most_ways, std::optional<Cents> front = {});

/// Holds one recursion traced twice: without memoisation, and with it.
struct Traces {
    std::vector<Call> plain;
    std::vector<Call> remembering;

    void serialize(auto& archive) { archive(plain, remembering); }
};

Result<Traces> trace_both_ways(const Payment& payment);

}  // namespace parlour::change
