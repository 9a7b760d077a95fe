#pragma once

#include "engine/checker.hpp"
#include "games/knapsack/rules/puzzle.hpp"

namespace parlour::knapsack {

/// Judges the sack that a program printed. Fails if the puzzle is too hard to solve.
Result<Verdict> judge_sack(std::string_view output, const Puzzle& puzzle);

extern const Checker checker;

}  // namespace parlour::knapsack
