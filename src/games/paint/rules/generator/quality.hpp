#pragma once

#include <span>

#include "games/paint/rules/rules.hpp"

/// These functions measure whether a picture is worth solving.
namespace parlour::paint {

/// Counts the moves of a greedy player, who never looks ahead and always makes the move that leaves
/// the fewest wrong cells.
int obvious_moves(const Board& target);

/// Counts the moves of a game that leave at most one cell showing in the finished picture.
int single_cell_moves(std::span<const Move> game, Size size);

/// Returns whether the greedy player misses par by two or more, and at most a fifth of the perfect
/// game is spent on single cells.
bool is_worth_solving(const Board& target, std::span<const Move> perfect_game);

}  // namespace parlour::paint
