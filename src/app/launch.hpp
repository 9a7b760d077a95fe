#pragma once

#include "engine/saved_game.hpp"

namespace parlour::ui {

/// What the window opens on.
struct Launch {
    std::string game;                 ///< Its key. Empty for the home page.
    std::optional<SavedGame> puzzle;  ///< A new game. None to go on from where that game was.
    std::string set;                  ///< A set's code, to open in place of those.
    std::string student;
};

/// Where the player is, as the end of a link.
struct Address {
    std::string page;  ///< A game's key, or a page's.
    std::string code;  ///< That of a link that was followed, for as long as its puzzle is in play.
    bool covered = false;  ///< By something that the player opened, and that Back should close.
};

}  // namespace parlour::ui
