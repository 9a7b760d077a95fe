#pragma once

#include <span>

#include "engine/kind.hpp"

/// These functions say what other games of a puzzle mean for the one that is being played.
namespace parlour {

/// Holds what is known about the past. It must have every game of the puzzle in question, and the
/// latest game of its kind.
struct Past {
    std::span<const GameRecord> games;
    /// This is true if the puzzle's answer was seen outside any game, as on a printed key.
    bool key_seen = false;
    Date today;
    std::string_view student;  ///< This is who is playing sets, or is empty.
};

/// Returns whether the game is a try at a set by somebody who is not playing now.
bool belongs_to_another(const GameRecord& game, std::string_view student);

/// Returns the game that opening `fresh` goes on with, or null if `fresh` itself should start.
const GameRecord* game_to_resume(const GameRecord& fresh, const Kind& kind, const Past& past);

/// Returns whether the player of this game has seen its puzzle's answer, in it or elsewhere.
bool answer_seen(const GameRecord& game, const Kind& kind, const Past& past);

/// Returns whether the game is of a level, and its only help is an answer seen before today.
bool help_has_expired(const GameRecord& game, Date today);

}  // namespace parlour
