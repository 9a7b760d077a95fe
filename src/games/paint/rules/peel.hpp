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

/// Returns the paint in which those cells could be painted just before the peeled moves. It refuses
/// cells that still show more than one paint, or that are all peeled already.
Result<Paint> paint_to_peel(const Selection& where, std::span<const Move> peeled,
                            const Board& target);

/// Returns the plan with one more line or cell peeled. That joins the latest move if it can.
Result<std::vector<Move>> with_peeled(std::vector<Move> peeled, const Selection& part,
                                      const Board& target);

/// Returns the whole game that a complete plan makes: the moves already made, and then the plan
/// forwards. It leaves out every move that changes nothing in the end, so none is there twice.
std::vector<Move> game_of_plan(std::span<const Move> made, std::span<const Move> peeled,
                               const Board& target);

}  // namespace parlour::paint
