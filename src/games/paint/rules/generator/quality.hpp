#pragma once

#include <span>

#include "games/paint/rules/rules.hpp"

/// What makes a picture worth solving.
namespace parlour::paint {

/// How many moves a player takes who never looks ahead, and always makes the move that leaves the
/// fewest wrong cells.
int obvious_moves(const Board& target);

/// How many moves of a game from the bare board leave at most one cell of the finished picture.
int single_cell_moves(std::span<const Move> game, Size size);

/// Whether the obvious player misses par by two or more, and at most a fifth of this perfect game
/// is spent on single cells.
bool is_worth_solving(const Board& target, std::span<const Move> perfect_game);

}  // namespace parlour::paint
