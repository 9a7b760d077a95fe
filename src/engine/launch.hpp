#pragma once

#include "engine/record.hpp"

namespace parlour {

/// Says what the window shows when it opens.
struct Launch {
    std::string game;                  ///< This is a game's key, or empty for the home page.
    std::optional<GameRecord> puzzle;  ///< If this is nullopt, the game resumes where it was left.
    std::string set;  ///< If this holds a set's code, the set opens instead of a game.
    std::string student;
};

}  // namespace parlour
