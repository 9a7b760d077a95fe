#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "base/numbers.hpp"
#include "engine/practice.hpp"
#include "engine/stars.hpp"
#include "games/colour/rules/rules.hpp"

namespace parlour::colour {

/// Holds the values that are still possible for red, green and blue.
using OpenRanges = std::array<Range, 3>;

/// Returns the values that the hints among these moves have not ruled out.
OpenRanges open_ranges(const Puzzle& puzzle, std::span<const Move> moves);

/// Returns the moves with a graded hint after every guess, as a game outside Free play shows them.
std::vector<Move> with_every_answer(std::span<const Move> moves);

std::vector<Rgb> guessed_colours(std::span<const Move> moves);

/// Returns the guesses of a player who sees no colour, and halves each channel's range with a plain
/// hint after every guess. Eight guesses tell apart only 255 values, so the worst case is nine.
std::vector<Rgb> binary_search(const Puzzle& puzzle);

/// `searched` is how many guesses binary search takes. Par is one fewer, but at least one.
constexpr int par_against(int searched) { return std::max(1, searched - 1); }
/// A game is perfect if it made par, and close if it took as many guesses as binary search.
Grade grade(int guesses, int searched);

/// Rates a puzzle by how often a player makes par who reads each light roughly by eye, and keeps
/// within the ranges that the answers leave open.
int difficulty_of(const Puzzle& puzzle);
Practice practice();

}  // namespace parlour::colour
