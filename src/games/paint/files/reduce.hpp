#pragma once

#include <vector>

#include "games/paint/rules/palette.hpp"

namespace parlour::picture {

/// Whether two paints are hard to tell apart unless they touch.
bool too_close(Rgb one, Rgb two);

/// How many paints these cells need, with their ground.
int paints_needed(const std::vector<paint::Pigment>& cells);

/// The cells in at most that many paints, counting the ground, with none too close to another. Each
/// paint is a colour that some cell had.
std::vector<paint::Pigment> reduced(std::vector<paint::Pigment> cells, int paints);

}  // namespace parlour::picture
