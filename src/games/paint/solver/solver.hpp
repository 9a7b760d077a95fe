#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "games/paint/rules/rules.hpp"

namespace parlour::paint {

struct Solution {
    std::vector<Move> moves;
    /// No solution has fewer moves than this.
    int lower_bound = 0;
    /// This counts the search states examined. It depends on the boards alone, so it shows a change
    /// in behaviour.
    std::int64_t nodes = 0;

    int length() const { return static_cast<int>(moves.size()); }
    bool proven() const { return length() == lower_bound; }

    void serialize(auto& archive) { archive(moves, lower_bound, nodes); }
};

/// The effort limits the search on a board that is not `quickly_proven`. Work is counted, not
/// timed, so on one thread the answer is the same on every machine.
enum class Effort {
    Glance,   ///< The solver finds a good solution.
    Fair,     ///< The solver also tries a proof, if the board is `provable`.
    Full,     ///< Stars are measured against this effort's result.
    Endless,  ///< The solver runs until it has a proof or is stopped.
};

struct SolverControl {
    /// The solver calls this every few milliseconds, from any of its threads. Once it returns true,
    /// the solver returns its best so far.
    std::function<bool()> should_stop = [] { return false; };
    /// The solver calls this with each better solution or bound.
    std::function<void(const Solution&)> on_progress = [](const Solution&) {};
    /// If this is true, the solver may use a second thread.
    bool parallel = true;
    Effort effort = Effort::Endless;
    /// This lifts the limit on memory for a lesser effort too.
    bool has_ample_memory = false;

    bool is_frugal() const { return effort != Effort::Endless && !has_ample_memory; }
};

/// Returns whether every position of this size is proven within about a second.
constexpr bool quickly_proven(Size size) { return size.rows + size.columns <= 20; }
/// Returns whether a proof is always tried at this size, given `Effort::Fair` or more. The proof
/// takes seconds, and fails only if it outgrows its memory.
constexpr bool provable(Size size) { return size.rows + size.columns <= 24; }

/// Returns the fewest moves from one board to another of the same size, or the best that the effort
/// finds. If memory runs out, it returns its best so far.
Solution solve(const Board& start, const Board& target, const SolverControl& control = {});

/// Returns whether a picture can be painted in fewer moves than that, which is far quicker than
/// finding its par. The picture must be `quickly_proven`.
bool can_be_painted_in_fewer(const Board& target, int moves, const SolverControl& control);

}  // namespace parlour::paint
