#pragma once

#include <string>
#include <vector>

#include "engine/exercise.hpp"
#include "games/knapsack/rules/puzzle.hpp"

namespace parlour::knapsack {

WrittenAnswer written_answer(const Puzzle& puzzle, const Choice& best);

std::unique_ptr<Exercise> exercise(std::string_view code);

/// Holds the numbers that a student's program printed for its sack, before they are checked.
struct ChosenBalls {
    std::vector<std::int64_t> numbers;
    std::optional<Decimal> total;  ///< This is nullopt unless the output states a total.
};

/// Returns the balls that a program's output chooses. Refuses output that is unclear.
Result<ChosenBalls> parse_chosen_balls(std::string_view output);

/// Returns a sentence on what was right, or an error that says what is wrong with the sack.
Result<std::string> check_chosen(ChosenBalls output, const Puzzle& puzzle, const Choice& best);

}  // namespace parlour::knapsack
