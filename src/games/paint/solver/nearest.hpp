#pragma once

#include "games/paint/solver/solver.hpp"

namespace parlour::paint {

/// Of the moves that lose nothing from this position, one that is most like the player's: the same
/// paint if it can be, then the same lines, and a cell only if it is theirs or is needed. `best` is
/// a proven solution from there. The search is counted, and past its limit gives that one's move.
Move nearest_perfect_move(const Move& played, const Board& position, const Board& target,
                          const Solution& best, const SolverControl& control = {});

}  // namespace parlour::paint
