#pragma once

#include <span>
#include <vector>

#include "games/paint/rules/rules.hpp"

/// Planning backwards. The last move leaves all that it covers in its own paint, and whatever was
/// there before does not matter. So it can be peeled off the target, and then the one before it.
namespace parlour::paint {

/// The cells that any of these moves covers.
std::vector<Cell> covered_by(std::span<const Move> moves, Size size);

/// The cells that none of them covers, and that are wrong on the board. With none left, they are a
/// whole plan.
std::vector<Cell> left_to_peel(std::span<const Move> peeled, const Board& board,
                               const Board& target);

/// Refuses a move that could not come just before those, or that would do nothing there.
Result<void> check_peel(const Move& move, std::span<const Move> peeled, const Board& target);

}  // namespace parlour::paint
