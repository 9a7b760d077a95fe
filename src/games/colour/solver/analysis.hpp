#pragma once

#include <array>
#include <span>
#include <vector>

#include "base/numbers.hpp"
#include "engine/stars.hpp"
#include "games/colour/rules/rules.hpp"

namespace parlour::colour {

/// For red, green and blue, the values that are still possible.
using OpenRanges = std::array<Range, 3>;

/// What the hints among these moves leave open.
OpenRanges open_ranges(const Puzzle& puzzle, std::span<const Move> moves);

std::vector<Rgb> guessed_colours(std::span<const Move> moves);

/// The guesses of a player who sees no colour, and halves each channel's range with a plain hint
/// after every guess. Eight guesses tell apart only 255 values, so the worst case is nine.
std::vector<Rgb> binary_search(const Puzzle& puzzle);

/// Perfect is fewer guesses than binary search, or one. Close is as many.
Grade grade(int guesses, int searched);

}  // namespace parlour::colour
