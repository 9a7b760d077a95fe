#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>

#include "engine/practice.hpp"
#include "engine/stars.hpp"
#include "games/paint/solver/solver.hpp"

namespace parlour::paint {

/// An analysis caches the solver's results for the positions of one puzzle.
class Analysis {
public:
    /// Keeps the shorter moves and the higher bound, of this solution and any already recorded.
    void record(const Board& board, const Solution& solution);
    /// Records the rest of a solution, under the position that its first move leads to.
    void record_rest(const Board& board, Solution solution);

    /// Returns the best known solution from this position, or null.
    const Solution* from(const Board& board) const;

    /// Returns how many moves were wasted by going from one position to the next. Returns nullopt
    /// unless the board is `provable` and both positions have proven solutions.
    std::optional<int> moves_lost(const Board& before, const Board& after) const;

private:
    std::map<Board, Solution> solutions_;
};

/// Estimates a picture's Elo rating from its par, and from how many moves are wasted by peeling it
/// without looking ahead.
int difficulty_of(const Board& target, int par);

Practice practice();

/// Returns the perfect move that is most like the one played: it keeps the paint if it can, then
/// the lines, and has a cell only if that is the player's or is needed. `best` must be a proven
/// solution from `position`. After a fixed number of searches, this falls back on the first move of
/// `best`.
Move nearest_perfect_move(const Move& played, const Board& position, const Board& target,
                          const Solution& best, const SolverControl& control = {});

/// Says why the move can come last, or just before the moves that have been peeled.
std::string why_it_can_be_peeled(const Move& move, bool is_last, const Palette& palette);

/// Returns one step of a hint, which peels the solution from its end. `peeled` moves are gone
/// already. When only the first is left, the hint says to make it.
std::string hint_text(std::span<const Move> solution, const Palette& palette, int peeled);

/// Says what was wrong with a move that lost ground. `better` is a best finish from the position
/// before that move.
std::string why_ground_was_lost(const Move& played, const Board& position,
                                std::span<const Move> better);

}  // namespace parlour::paint
