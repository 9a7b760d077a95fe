#pragma once

#include <optional>

#include <stop_token>
#include "games/change/rules/coins.hpp"

namespace parlour::change {

/// Returns the earliest way, in the handout's order, that has the fewest coins, or nullopt if there
/// is no way. Time and memory grow with the amount, which must be within `listable_range`.
std::optional<Way> fewest_coins(Cents amount, const CoinSet& coins);

/// Always takes the largest coin that fits. Returns nullopt if that gets stuck.
std::optional<Way> greedy_way(Cents amount, const CoinSet& coins);

/// A counterexample is an amount on which greedy is not best. `greedy` is nullopt if it gets stuck.
struct Counterexample {
    Cents amount = 0;
    std::optional<Way> greedy;
    Way best;

    void serialize(auto& archive) { archive(amount, greedy, best); }
};

/// Returns the smallest payable amount on which greedy uses too many coins or gets stuck. Returns
/// nullopt if greedy is always best, or if the search is stopped.
std::optional<Counterexample> smallest_counterexample(const CoinSet& coins,
                                                      const std::stop_token& stop = {});

}  // namespace parlour::change
