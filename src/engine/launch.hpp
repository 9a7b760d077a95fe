#pragma once

#include "engine/saved_game.hpp"

namespace parlour {

/// What the window opens on.
struct Launch {
    std::string game;                 ///< Its key. Empty for the home page.
    std::optional<SavedGame> puzzle;  ///< A new game. None to go on from where that game was.
    std::string set;                  ///< A set's code, to open in place of those.
    std::string student;
};

}  // namespace parlour
