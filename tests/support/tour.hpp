#pragma once

#include <array>

namespace parlour::testing {

/// The steps, from a first start, that see every screen. Each names a control to click, but for
/// "File …", which opens one of the files below, and "F2".
// clang-format off
inline constexpr std::array tour{
    "Play the challenge", "Row 1", "Column 2", "Row 9, column 8",
    "Paint red", "Peel", "Paint red", "Back", "Hint", "Hint", "Hint",
    "Give Up", "Yes, Give Up", "Step forward", "Back", "Choose a Level", "Play Stripes", "Row 1", "Paint red",
    "Row 3", "Paint blue", "Choose a Level", "Gallery", "Back", "Back",
    "Mode: Studio", "Row 1", "Export", "Cancel", "Go to Open a picture",
    "File flag.txt", "Size: 8×12", "Framing: Crop", "Save Puzzle", "Another File",
    "File empty.png", "Close", "Mode: Match", "Choose a Level", "Options for flag", "Delete",
    "Delete It", "Go to Guess the Colour", "New Game", "Guess", "Hint", "I Give Up!", "Review",
    "Back", "Mode: One shot", "Guess", "Mode: Eye", "Go to Where Is the Ball?", "Ball: Sly", "Box 5",
    "Boxes: 100", "Step Through", "Step forward", "Back",
    "Choose a Stage", "Play A Sly Ball", "Ball: Lying", "Box 4",
    "Go to Change Maker", "Coins: Euro", "Coins: Your own", "Step Through",
    "Step Over", "Step Over", "Step Over", "Follow", "Remember answers", "Back", "Mode: Find all", "Hint", "Give Up", "Review",
    "Back", "Mode: Fewest", "Pay 1¢", "Step Through", "Step forward", "Back",
    "Give Up", "Review", "Step back", "Back",
    "Go to Knapsack", "New Game", "Give Up", "Review", "Step back", "Back", "Choose a Stage", "Back",
    "Mode: Level 2",
    "Hint", "Give Up", "Review", "See the Table", "Table 2,9", "Go to Rules and keys", "Close",
    "Go to Progress", "Game: Guess Colour", "Game: Knapsack", "Go to Codes and seeds", "Close",
    "Go to Class", "Class: Mark", "Class: Check", "Program for: Knapsack", "Class: Make a set", "Type Your Own", "Example of: Knapsack",
    "Cancel", "Add Knapsack", "Add Ball", "A different puzzle each", "A different puzzle each", "Try It",
    "Go to Today", "2026-12-03", "Go to Settings",
    "Go to Quick Colour", "Workbench", "Go to Guess the Colour", "Workbench",
    "Go to Where Is the Ball?", "Workbench", "Ball: By hand", "Go to Change Maker", "Workbench",
    "Go to Knapsack", "Workbench", "F2",
};
// clang-format on

inline constexpr std::array tour_files{std::pair{"flag.txt", "RRBB\nGGYY"},
                                       std::pair{"empty.png", ""}};

}  // namespace parlour::testing
