#pragma once

#include "base/random.hpp"
#include "games/paint/solver/plan.hpp"

/// These functions give lower bounds for boards that are too large to tabulate.
namespace parlour::paint {

/// Each paint that is missing needs a move, and each move sets right no more than the commonest
/// paint of one row and of one column, and one cell.
int bound_by_counting(const Problem& problem);

/// Returns a part of the board that looks hard and has at most `most_blocks` blocks. Each call may
/// return a different part.
Problem hard_part(const Problem& problem, double most_blocks, Random& random);

}  // namespace parlour::paint
