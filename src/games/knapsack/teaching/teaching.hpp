#pragma once

#include <string>
#include <vector>

#include "engine/exercise.hpp"
#include "games/knapsack/rules/puzzle.hpp"

namespace parlour::knapsack {

WrittenAnswer written_answer(const Puzzle& puzzle, const Choice& best);

std::unique_ptr<Exercise> exercise(std::string_view code);

struct ChosenBalls {
    std::vector<std::int64_t> numbers;
    std::optional<Decimal> total;  ///< If it says what they are worth.
};

/// The balls that a program's output chooses. It refuses output that is unclear.
Result<ChosenBalls> parse_chosen_balls(std::string_view output);

/// The error is what is wrong with them, and the value says what was right.
Result<std::string> check_chosen(ChosenBalls output, const Puzzle& puzzle, const Choice& best);

}  // namespace parlour::knapsack
