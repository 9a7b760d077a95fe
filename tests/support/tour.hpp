#pragma once

#include <array>

namespace parlour::testing {

/// The steps, from a first start, that see every screen. Each names a control to click, but for
/// "File …", which opens one of the files below, an address after a #, and "F2".
// clang-format off
inline constexpr std::array tour{
    "Play the picture of the day", "Row 1", "Skip", "Row 1", "Column 2", "Row 9, column 8", "Paint blue",
    "Peel", "Row 2", "Back", "Hint", "Hint", "Tell Me", "Give Up", "Yes, Give Up", "Step forward", "Back",
    "Levels", "#paint", "Row 1", "Paint red", "Row 3", "Paint blue", "Review", "Back", "Share", "Close",
    "Levels", "Gallery", "Back", "Free Play", "Mode: Studio", "Row 1", "Export", "Cancel",
    "Go to Teach and make", "Go to Open a picture", "File flag.txt", "Size: 8×12", "Framing: Crop",
    "Save Puzzle", "Another File", "File empty.png", "Close",
    "Go to My puzzles", "Options for flag", "Delete", "Delete It",
    "Go to Games", "Play Guess the Colour", "Guess", "Free Play", "Ring: Classic", "New Game", "Guess", "Hint",
    "I Give Up!", "Yes, Give Up", "Review", "Back", "Mode: One shot", "Red slider", "Guess", "Levels", "Your Eye",
    "Go to Games", "Play Where Is the Ball?", "Box 2", "Free Play", "Ball: Sly", "Box 5", "Boxes: 100",
    "Step Through", "Show Me", "Step forward", "Back", "Ball: Lying", "Box 4", "Levels", "Play A Sly Ball",
    "Free Play", "Mode: Prices", "Box 5", "Hint", "Workbench", "F2", "Mode: Guesses",
    "Go to Games", "Play Change Maker", "Free Play", "Coins: Euro", "Coins: Your own",
    "Step Through", "Step Over", "Step Over", "Step Over", "Follow", "Remember answers", "Back",
    "Mode: Find all", "Hint", "Give Up", "Yes, Give Up", "Review", "Back",
    "Mode: Fewest", "Pay 1¢", "Step Through", "Show Me", "Step forward", "Back",
    "Give Up", "Yes, Give Up", "Review", "Step back", "Back",
    "Go to Games", "Play Knapsack", "Levels", "Play The Last Dollar", "Ball 1", "Free Play",
    "Give Up", "Yes, Give Up", "Review", "Step back", "Back",
    "Mode: Weights", "Hint", "Give Up", "Yes, Give Up", "Review", "See the Table", "Table 2,9",
    "Go to Rules and keys", "Close", "Go to Progress", "Game: Guess Colour", "Game: Knapsack",
    "Go to Teach and make", "Go to Codes and seeds", "Close",
    "Go to Binary search", "Go to Teach and make", "Go to Recursion", "Go to Teach and make",
    "Go to Fewest coins", "Go to Teach and make", "Go to Dynamic programming", "Go to Teach and make",
    "Go to Class", "Class: Mark", "Class: Check", "Program for: Knapsack", "Class: Make a set",
    "Type Your Own", "Example of: Knapsack", "Cancel", "Add Knapsack", "Add Ball",
    "A different puzzle each", "A different puzzle each", "Try It",
    "Go to Today", "2026-12-03", "Go to Settings",
    "#paint/free", "Codes", "Close", "Workbench", "#colour/free", "Workbench",
    "#ball/free", "Workbench", "Ball: By hand", "#change/free", "Workbench",
    "#knapsack/free", "Workbench", "F2",
};
// clang-format on

inline constexpr std::array tour_files{std::pair{"flag.txt", "RRBB\nGGYY"},
                                       std::pair{"empty.png", ""}};

}  // namespace parlour::testing
