#pragma once

#include <optional>

#include "games/knapsack/rules/puzzle.hpp"

namespace parlour::knapsack {

/// Holds a value times a weight.
__extension__ using Wide = __int128;

/// Returns whether `one` has more value for its weight than `two`.
bool denser(const Ball& one, const Ball& two);

/// Returns a choice of the highest value, with its indices in rising order and no worthless ball.
/// Refuses a puzzle that proves to need more than a few seconds or 1 GB.
Result<Choice> best_choice(const Puzzle& puzzle);

/// Says which balls greedy packing takes first: the dearest, or the dearest for their weight.
enum class Greed { ByValue, ByRatio };

/// Takes each ball that still fits, the most tempting first, and lists them in that order.
Choice greedy_choice(const Puzzle& puzzle, Greed greed);

/// Returns a best choice among the balls in `order`. It is the fallback for when the main search's
/// bounds rule nothing out, as when many balls share one ratio. The balls must each fit and have a
/// value, and be sorted by falling value for weight. Returns nullopt if the search would take more
/// than a few seconds or 1 GB.
std::optional<Choice> best_by_halves(const Puzzle& puzzle, const Choice& order);

}  // namespace parlour::knapsack
