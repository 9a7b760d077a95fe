#pragma once

#include <array>
#include <filesystem>
#include <fstream>

namespace parlour::testing {

/// The controls to click, from a first start, to see every screen.
// clang-format off
inline constexpr std::array tour{
    "Go to Quick Colour", "Row 1", "Column 2", "Cell 9,8", "Paint red", "Hint", "Hint", "Hint",
    "Give Up", "Step forward", "Back", "Choose a Level", "Play Stripes", "Row 1", "Paint red",
    "Row 3", "Paint blue", "Mode: Studio", "Row 1", "Export", "Cancel", "Go to Open a picture",
    "File flag.txt", "Size: 8×12", "Framing: Crop", "Save Puzzle", "Another File",
    "File empty.png", "Close", "Mode: Match", "Choose a Level", "Options for flag", "Delete",
    "Delete It", "Go to Guess the Colour", "New Game", "Guess", "Hint", "I Give Up!", "Review",
    "Back", "Mode: One shot", "Guess", "Mode: Eye", "Go to Where Is the Ball?", "Sly ball", "Box 5",
    "Boxes: 100", "Go to Change Maker", "Coins: Euro", "Coins: Your own", "Step Through",
    "Step forward", "Step forward", "Back", "Mode: Find all", "Hint", "Give Up", "Review",
    "Back", "Mode: Fewest", "Pay 1¢", "Give Up", "Review", "Step back", "Back",
    "Go to Knapsack", "New Game", "Give Up", "Review", "Step back", "Back", "Mode: Level 2",
    "Hint", "Give Up", "Review", "See the Table", "Table 2,9", "Go to Rules and keys", "Close",
    "Go to Progress", "Game: Guess Colour", "Game: Knapsack", "Go to Codes and seeds", "Close",
    "Go to Today", "2026-12-03", "Go to Settings",
};
// clang-format on

/// The files that the tour picks, for the folder in which the file chooser starts.
inline void add_tour_files(const std::filesystem::path& folder) {
    std::ofstream{folder / "flag.txt"} << "RRBB\nGGYY";
    std::ofstream{folder / "empty.png"} << "";
}

}  // namespace parlour::testing
