#pragma once

#include "engine/practice.hpp"
#include "games/knapsack/rules/rules.hpp"

namespace parlour::knapsack {

/// By the chance of packing a best sack when each ball is picked in haste, mostly by its worth and
/// its worth for its weight. It is for a dozen balls at most.
int difficulty_of(const Puzzle& puzzle);

/// For balls with weights.
Practice practice();

}  // namespace parlour::knapsack
