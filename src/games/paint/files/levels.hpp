#pragma once

#include "engine/saved_game.hpp"
#include "games/paint/files/picture.hpp"

/// The pictures in targets/, which are compiled into the program, and the keys under which games
/// of any picture are stored.
namespace parlour::picture {

inline constexpr std::string_view level_collection = "level";
inline constexpr std::string_view classic_collection = "classic";
inline constexpr std::string_view woven_collection = "woven";

struct Level {
    GameHeader header;  ///< For a game of it.
    std::string name;
    std::string file;
    std::string pack;
    std::optional<int> par;  ///< For the browser. A test proves it, and a game asks the solver.
    std::string tip;

    bool in_a_pack() const { return header.source.collection == level_collection; }
};

/// Those that targets/levels.tsv lists, in playing order, and then the classics: target0.png and
/// those that follow it.
std::vector<Level> levels();
/// Decodes a level's file.
paint::Board target_board(std::string_view file);

SavedGame game_of_woven(const paint::Board& board);
SavedGame game_of_file(const Picture& picture);
/// For one of My puzzles, whose stars go by its code, and so outlast a change of name.
SavedGame game_of_own(const Picture& picture);
PuzzleSource own_source(const paint::Board& board);

}  // namespace parlour::picture
