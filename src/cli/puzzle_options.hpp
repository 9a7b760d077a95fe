#pragma once

#include "cli/command.hpp"

namespace parlour::cli {

/// The options that choose a puzzle.
struct PuzzleArguments {
    std::optional<std::string> seed;
    DealOptions options;
};

InputError not_a_game(const GameList& games, const std::string& name,
                      std::string_view nor_what = "");

/// Throws unless each option suits the game, of which there may be none.
void check_options(const PuzzleArguments& arguments, const GameModule* game, const GameList& games);

SavedGame deal(const GameModule& game, const PuzzleArguments& arguments);

/// A new game of the puzzle, if the text is a code and no file has that name. Text that starts
/// like a code but has a typo throws.
std::optional<SavedGame> read_code(const std::string& text, const GameList& games);

/// Adds --seed and every game's flags for dealing.
void add_puzzle_options(Command& command, PuzzleArguments& arguments, const GameList& games);
/// Adds every game's flags for reading a file, such as --palette.
void add_file_options(Command& command, DealOptions& given, const GameList& games);

}  // namespace parlour::cli
