#pragma once

#include <string_view>
#include <vector>

#include "base/random.hpp"
#include "games/paint/rules/generator/schemes.hpp"

namespace parlour::paint {

/// The left four stitches of each row of a mirrored drawing: `#` is the main paint, `o` the second,
/// `*` the accent and `.` the ground.
using HalfRows = std::vector<std::string_view>;

/// An even number of rows, at most eight, so that it sits in the middle of the board.
HalfRows pick_motif(Random& random);

/// At most `most_rows` rows, from the edge of the board inwards.
HalfRows pick_border(Random& random, int most_rows);

Paint paint_of_stitch(char stitch, const Scheme& scheme);

}  // namespace parlour::paint
