#pragma once

#include <vector>

#include "games/paint/rules/palette.hpp"

namespace parlour::picture {

/// Returns whether two paints are hard to tell apart unless they touch.
bool too_close(Rgb one, Rgb two);

/// Counts the paints that these cells need, including the ground.
int paints_needed(const std::vector<paint::Pigment>& cells);

/// Recolours the cells in at most `paints` paints, counting the ground, with no two `too_close`.
/// Each paint is the ground or a colour that some cell had.
std::vector<paint::Pigment> reduced(std::vector<paint::Pigment> cells, int paints);

}  // namespace parlour::picture
