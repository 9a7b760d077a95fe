#pragma once

#include <optional>

#include <stop_token>
#include "games/change/rules/coins.hpp"

namespace parlour::change {

/// The earliest way, in the handout's order, that has the fewest coins. None if there is no way.
/// It takes time and memory in proportion to the amount, which must be listable.
std::optional<Way> fewest_coins(Cents amount, const CoinSet& coins);

/// What always taking the largest coin that fits gives. None if that gets stuck.
std::optional<Way> greedy_way(Cents amount, const CoinSet& coins);

struct Counterexample {
    Cents amount = 0;
    std::optional<Way> greedy;
    Way best;

    void serialize(auto& archive) { archive(amount, greedy, best); }
};

/// The smallest amount that greedy pays with more coins than it needs, or gets stuck on although it
/// can be paid. None if greedy is always best.
std::optional<Counterexample> smallest_counterexample(const CoinSet& coins,
                                                      const std::stop_token& stop = {});

}  // namespace parlour::change
