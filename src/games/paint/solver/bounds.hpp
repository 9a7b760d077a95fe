#pragma once

#include "base/random.hpp"
#include "games/paint/solver/plan.hpp"

/// Lower bounds for boards that are too large to tabulate.
namespace parlour::paint {

/// Each paint that is missing needs a move, and each move sets right no more than the commonest
/// paint of one row and of one column, and one cell.
int bound_by_counting(const Problem& problem);

/// A part of the board that looks hard, with up to that many blocks. Each call may give another.
Problem hard_part(const Problem& problem, double most_blocks, Random& random);

}  // namespace parlour::paint
