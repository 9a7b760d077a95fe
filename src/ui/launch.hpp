#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "games/any_puzzle.hpp"
#include "platform/input.hpp"

namespace parlour::ui {

/// What the window opens on.
struct Launch {
    std::optional<GameId> game;       ///< None for the home page.
    std::optional<AnyPuzzle> puzzle;  ///< None to go on from where that game was.
    std::string name;                 ///< Of the puzzle.
    std::optional<platform::PixelSize> window;
    std::optional<std::filesystem::path> data_directory;  ///< None to save nothing.
    std::filesystem::path folder;  ///< Where the file chooser starts. Empty for the home folder.
};

}  // namespace parlour::ui
