#pragma once

#include "games/paint/rules/solver/plan.hpp"

/// Lower bounds for boards that are too large to tabulate.
namespace parlour::paint {

/// Each paint that is missing needs a move, and each move sets right no more than the commonest
/// paint of one row and of one column, and one cell.
int bound_by_counting(const Problem& problem);

/// A `provable` part of the board that looks hard. No part needs more moves than the whole.
Problem hard_part(const Problem& problem);

}  // namespace parlour::paint
