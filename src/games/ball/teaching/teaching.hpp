#pragma once

#include <string>
#include <vector>

#include "engine/exercise.hpp"
#include "games/ball/rules/rules.hpp"

namespace parlour::ball {

std::unique_ptr<Exercise> exercise(std::string_view code);

/// An exchange is one guess in a transcript, with the reply and the line that the reply is on.
struct Exchange {
    std::int64_t guess = 0;
    Answer answer = Answer::Correct;
    int line = 0;
    std::optional<std::int64_t> guesses_claimed;  ///< The winning reply may state this count.
};

/// Returns the guesses and replies of a transcript. Fails if the transcript omits the guesses.
Result<std::vector<Exchange>> parse_transcript(std::string_view transcript);

/// Returns a sentence on what was right, or an error that names the first impossible reply.
Result<std::string> check_exchanges(const std::vector<Exchange>& exchanges, int boxes);

}  // namespace parlour::ball
