#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>

#include "engine/practice.hpp"
#include "engine/stars.hpp"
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

/// By its par, and by how many moves are wasted when it is peeled with no thought for what comes
/// next.
int difficulty_of(const Board& target, int par);

Practice practice();

/// Of the moves that lose nothing from this position, one that is most like the player's: the same
/// paint if it can be, then the same lines, and a cell only if it is theirs or is needed. `best` is
/// a proven solution from there. The search is counted, and past its limit gives that one's move.
Move nearest_perfect_move(const Move& played, const Board& position, const Board& target,
                          const Solution& best, const SolverControl& control = {});

/// A hint gives away a little more at each step.
enum class HintStep { Colour, Lines, WholeMove };

/// One step of the hint for the first of these moves, with a reason that is a fact about the rest.
std::string hint_text(std::span<const Move> solution, const Board& position, HintStep step);

}  // namespace parlour::paint
