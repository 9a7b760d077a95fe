#pragma once

#include <set>

#include "engine/checker.hpp"
#include "games/ball/teaching/replies.hpp"

namespace parlour::ball {

/// Says what a guessing program is like.
struct GuessingGame {
    int boxes = 0;
    OwnWords own_words;
    bool boxes_assumed = false;
};

Result<GuessingGame> parse_guessing_game(const DealOptions& options);

/// Holds the verdict on a transcript, and what a player needs in order to go on with it.
struct Hearing {
    Verdict verdict;
    bool awaits_reply = false;
    /// These are the boxes that are worth guessing. It is nullopt once a game has ended, or if
    /// playing on could not change the verdict.
    std::optional<Range> to_guess;
    std::set<Answer> answers;
    std::optional<std::int64_t> winning_box;  ///< This is of the last game that was won.
};

/// Reads and judges a transcript. docs/checking.md states its grammar for users.
Hearing hear_transcript(std::string_view transcript, const GuessingGame& game);

extern const Checker checker;

}  // namespace parlour::ball
