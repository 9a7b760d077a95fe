#pragma once

#include <map>
#include <optional>

#include "engine/rating.hpp"
#include "games/paint/solver/solver.hpp"

namespace parlour::paint {

/// What the solver has found out about the positions of one puzzle.
class Analysis {
public:
    /// Keeps the better of this and what was known.
    void record(const Board& board, const Solution& solution);
    /// Records what is left of a solution after its first move.
    void record_rest(const Board& board, Solution solution);

    const Solution* from(const Board& board) const;

    /// How much longer the best finish became by going from one position to the next. It is known
    /// only with proof for both, and never claimed on a board that is not `provable`.
    std::optional<int> strokes_lost(const Board& before, const Board& after) const;

private:
    std::map<Board, Solution> solutions_;
};

/// Par is perfect. Close is within 2 moves or 20%, whichever is more.
Grade grade(int moves, int par);

}  // namespace parlour::paint
