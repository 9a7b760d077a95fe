#pragma once

#include "engine/saved_game.hpp"

namespace parlour::ui {

/// What the window opens on.
struct Launch {
    std::string game;                 ///< Its key. Empty for the home page.
    std::optional<SavedGame> puzzle;  ///< A new game. None to go on from where that game was.
};

}  // namespace parlour::ui
