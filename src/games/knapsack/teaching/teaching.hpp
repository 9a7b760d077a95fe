#pragma once

#include "engine/exercise.hpp"
#include "games/knapsack/rules/puzzle.hpp"

namespace parlour::knapsack {

WrittenAnswer written_answer(const Puzzle& puzzle, const Choice& best);

std::unique_ptr<Exercise> exercise(std::string_view code);

}  // namespace parlour::knapsack
