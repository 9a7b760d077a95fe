#pragma once

#include <optional>

#include "games/knapsack/rules/puzzle.hpp"

namespace parlour::knapsack {

/// A best choice among these balls, for where the bounds of the usual search rule nothing out, as
/// when many balls share one ratio. They must each fit and have a value, and be in order of value
/// for weight. None if that would take more than a few seconds or 1 GB.
std::optional<Choice> best_by_halves(const Puzzle& puzzle, const Choice& order);

}  // namespace parlour::knapsack
