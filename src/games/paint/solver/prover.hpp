#pragma once

#include "games/paint/solver/progress.hpp"

namespace parlour::paint {

/// Closes the gap between the best solution and the bound, with up to `Lattice::most_blocks`. On a
/// board that is not `quickly_proven`, it gives up rather than use much memory.
void prove(Progress& progress);

}  // namespace parlour::paint
