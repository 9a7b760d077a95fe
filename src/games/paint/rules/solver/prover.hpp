#pragma once

#include "games/paint/rules/solver/progress.hpp"

namespace parlour::paint {

/// Whether the problem has few enough blocks to tabulate.
bool within_reach_of_proof(const Problem& problem);

/// Closes the gap between the best solution and the bound. On a board that is not `provable`, it
/// gives up rather than use much memory.
void prove(Progress& progress);

}  // namespace parlour::paint
