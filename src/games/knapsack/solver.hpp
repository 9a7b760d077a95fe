#pragma once

#include "games/knapsack/puzzle.hpp"

namespace parlour::knapsack {

/// A choice of the highest value. Among equal balls it takes the earliest, and it leaves out
/// worthless ones.
Choice best_choice(const Puzzle& puzzle);

}  // namespace parlour::knapsack
