#pragma once

#include <vector>

#include "games/paint/rules/palette.hpp"

namespace parlour::picture {

/// Paints closer than this, in ΔE00, are hard to tell apart unless they touch.
inline constexpr double least_paint_difference = 6;

/// How many paints these cells need, with their ground.
int paints_needed(const std::vector<paint::Pigment>& cells);

/// The cells in at most that many paints, counting the ground, with none too close to another. Each
/// paint is a colour that some cell had.
std::vector<paint::Pigment> reduced(std::vector<paint::Pigment> cells, int paints);

}  // namespace parlour::picture
