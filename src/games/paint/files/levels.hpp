#pragma once

#include "engine/record.hpp"
#include "games/paint/files/picture.hpp"

/// The levels are the pictures in targets/, which are compiled into the program. This header also
/// makes a game of any other picture.
namespace parlour::picture {

struct Level {
    GameHeader header;  ///< A game of this level is saved with this header.
    std::string name;
    std::string file;
    std::string pack;
    /// The level browser shows this par, and a test proves it. A game asks the solver instead.
    std::optional<int> par;
    std::string tip;

    bool in_a_pack() const {
        return std::get<origin::Level>(header.origin).series == origin::Level::Series::Packs;
    }
};

/// Returns the levels of targets/levels.tsv in playing order, and then the classics: target0.png
/// and the files that follow it.
std::vector<Level> levels();
/// Decodes a level's file.
paint::Board target_board(std::string_view file);

GameRecord game_of_woven(const paint::Board& board);
GameRecord game_of_file(const Picture& picture);
/// Stars on one of My puzzles are stored under its code, so they survive a change of name.
GameRecord game_of_my_puzzle(const Picture& picture);

}  // namespace parlour::picture
