#pragma once

#include <span>
#include <vector>

#include "games/paint/rules/rules.hpp"

/// Peeling is planning backwards. The last move leaves all that it covers in its own paint, and
/// whatever was there before does not matter. So that move can be peeled off the target, and then
/// the move before it.
namespace parlour::paint {

/// Returns the cells that any of the moves covers.
std::vector<Cell> covered_by(std::span<const Move> moves, Size size);

/// Returns the cells that are wrong on the board and that no peeled move covers. If there are no
/// such cells, the peeled moves are a complete plan.
std::vector<Cell> left_to_peel(std::span<const Move> peeled, const Board& board,
                               const Board& target);

/// Refuses a move that could not be played just before the peeled moves, or that they would wholly
/// paint over.
Result<void> check_peel(const Move& move, std::span<const Move> peeled, const Board& target);

}  // namespace parlour::paint
