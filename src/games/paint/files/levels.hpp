#pragma once

#include "engine/level.hpp"
#include "games/paint/files/picture.hpp"

/// The levels are the pictures in targets/, which are compiled into the program. This header also
/// makes a game of any other picture.
namespace parlour::picture {

/// Returns the levels of targets/levels.tsv, in playing order.
std::vector<Level> levels();

/// Returns a game of one of the handout's own pictures, which differs from `code`'s.
GameRecord random_classic(Random random, std::string_view code);

/// Decodes a level's file.
paint::Board target_board(std::string_view file);

GameRecord game_of_woven(const paint::Board& board);
GameRecord game_of_file(const Picture& picture);
/// Stars on one of My puzzles are stored under its code, so they survive a change of name.
GameRecord game_of_my_puzzle(const Picture& picture);

}  // namespace parlour::picture
