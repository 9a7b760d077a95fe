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

struct SolverControl {
    /// Asked every few milliseconds, from any of the solver's threads. Once it is true, the best
    /// so far is returned.
    std::function<bool()> should_stop = [] { return false; };
    /// Told of each better solution or bound.
    std::function<void(const Solution&)> on_progress = [](const Solution&) {};
    /// Whether to use a second thread.
    bool parallel = true;
};

/// Whether boards of this size are always solved with proof.
constexpr bool provable(Size size) { return size.rows + size.columns <= 20; }

/// The fewest moves from one board to another of the same size. On a board that is not `provable`
/// it may go on improving until it is stopped.
Solution solve(const Board& start, const Board& target, const SolverControl& control = {});

}  // namespace parlour::paint
