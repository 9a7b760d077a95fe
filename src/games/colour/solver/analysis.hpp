#pragma once

#include <array>
#include <span>
#include <vector>

#include "base/numbers.hpp"
#include "engine/stars.hpp"
#include "games/colour/rules/rules.hpp"

namespace parlour::colour {

/// Holds the values that are still possible for red, green and blue.
using OpenRanges = std::array<Range, 3>;

/// Returns the values that the hints among these moves have not ruled out.
OpenRanges open_ranges(const Puzzle& puzzle, std::span<const Move> moves);

std::vector<Rgb> guessed_colours(std::span<const Move> moves);

/// Returns the guesses of a player who sees no colour, and halves each channel's range with a plain
/// hint after every guess. Eight guesses tell apart only 255 values, so the worst case is nine.
std::vector<Rgb> binary_search(const Puzzle& puzzle);

/// `searched` is how many guesses binary search takes. A game is perfect if it took fewer, or only
/// one, and close if it took as many.
Grade grade(int guesses, int searched);

}  // namespace parlour::colour
