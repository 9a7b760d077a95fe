#pragma once

#include <optional>

#include "games/knapsack/rules/puzzle.hpp"

namespace parlour::knapsack {

/// Holds a value times a weight.
__extension__ using Wide = __int128;

/// Whether one ball has more value for its weight than another.
bool denser(const Ball& one, const Ball& two);

/// A choice of the highest value, in rising order, with no worthless ball. It refuses a puzzle that
/// proves to need more than a few seconds or 1 GB.
Result<Choice> best_choice(const Puzzle& puzzle);

enum class Greed { ByValue, ByRatio };

/// Takes each ball that still fits, the most tempting first, and lists them in that order.
Choice greedy_choice(const Puzzle& puzzle, Greed greed);

/// A best choice among these balls, for where the bounds of the usual search rule nothing out, as
/// when many balls share one ratio. They must each fit and have a value, and be in order of value
/// for weight. None if that would take more than a few seconds or 1 GB.
std::optional<Choice> best_by_halves(const Puzzle& puzzle, const Choice& order);

}  // namespace parlour::knapsack
