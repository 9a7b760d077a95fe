#pragma once

#include <string>
#include <vector>

#include "games/knapsack/rules/puzzle.hpp"

namespace parlour::knapsack {

/// The numbers of the balls that a program's output chooses. It refuses output that is unclear.
Result<std::vector<std::int64_t>> chosen_in(std::string_view output);

/// The error is what is wrong with them, and the value says what was right.
Result<std::string> check_chosen(const std::vector<std::int64_t>& numbers, const Puzzle& puzzle,
                                 const Choice& best);

}  // namespace parlour::knapsack
