#pragma once

#include <string_view>
#include <vector>

#include "base/random.hpp"
#include "games/paint/rules/generator/schemes.hpp"

namespace parlour::paint {

/// Each string is the left half of one row of a symmetric drawing, a character for each of four
/// cells: `#` is the main paint, `o` the second, `*` the accent and `.` the ground.
using HalfRows = std::vector<std::string_view>;

/// A motif has an even number of rows, at most eight, so that it sits in the middle of the board.
HalfRows pick_motif(Random& random);

/// A border has at most `most_rows` rows, listed from the edge of the board inwards.
HalfRows pick_border(Random& random, int most_rows);

Paint paint_of_stitch(char stitch, const Scheme& scheme);

}  // namespace parlour::paint
