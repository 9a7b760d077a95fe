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
    /// Search states examined. It depends on the boards alone, so it shows a change in behaviour.
    std::int64_t nodes = 0;

    int length() const { return static_cast<int>(moves.size()); }
    bool proven() const { return length() == lower_bound; }

    void serialize(auto& archive) { archive(moves, lower_bound, nodes); }
};

/// How far the search of a board that is not `quickly_proven` goes. It is counted, not timed, so on
/// one thread the answer is the same on every machine.
enum class Effort {
    Glance,   ///< A good solution.
    Fair,     ///< Also a proof, if the board is `provable`.
    Full,     ///< What stars are measured against.
    Endless,  ///< Until it is proven or stopped.
};

struct SolverControl {
    /// Asked every few milliseconds, from any of the solver's threads. Once it is true, the best
    /// so far is returned.
    std::function<bool()> should_stop = [] { return false; };
    /// Told of each better solution or bound.
    std::function<void(const Solution&)> on_progress = [](const Solution&) {};
    /// Whether to use a second thread.
    bool parallel = true;
    Effort effort = Effort::Endless;
};

/// Whether any position of this size is proven within about a second.
constexpr bool quickly_proven(Size size) { return size.rows + size.columns <= 20; }
/// Whether a proof is always tried. It takes seconds, and fails only if it outgrows its memory.
constexpr bool provable(Size size) { return size.rows + size.columns <= 24; }

/// The fewest moves from one board to another of the same size, or the best that the effort finds.
Solution solve(const Board& start, const Board& target, const SolverControl& control = {});

}  // namespace parlour::paint
