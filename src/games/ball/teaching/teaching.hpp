#pragma once

#include <string>
#include <vector>

#include "engine/exercise.hpp"
#include "games/ball/rules/rules.hpp"

namespace parlour::ball {

std::unique_ptr<Exercise> exercise(std::string_view code);

struct Exchange {
    std::int64_t guess = 0;
    Answer answer = Answer::Correct;
    int line = 0;
    std::optional<std::int64_t> guesses_claimed;  ///< By the reply that ends a game.
};

/// The guesses and replies of a transcript. It refuses one that does not show its guesses.
Result<std::vector<Exchange>> parse_transcript(std::string_view transcript);

/// The error is the first reply that cannot be true, and the value says what was right.
Result<std::string> check_exchanges(const std::vector<Exchange>& exchanges, int boxes);

}  // namespace parlour::ball
