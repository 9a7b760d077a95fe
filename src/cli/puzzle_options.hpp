#pragma once

#include "cli/command.hpp"

namespace parlour::cli {

/// These options choose a puzzle.
struct PuzzleArguments {
    std::optional<std::string> seed;
    DealOptions options;
};

InputError not_a_game(const GameList& games, const std::string& name,
                      std::string_view nor_what = "");

/// Throws unless each option suits `game`, which may be null.
void check_options(const PuzzleArguments& arguments, const GameModule* game, const GameList& games);

GameRecord deal(const GameModule& game, const PuzzleArguments& arguments);

/// Returns a new game if the text is a code and no file has that name. Throws if the text starts
/// like a code but has a typo.
std::optional<GameRecord> read_code(const std::string& text, const GameList& games);

/// Adds --seed and every game's flags for dealing.
void add_puzzle_options(Command& command, PuzzleArguments& arguments, const GameList& games);
/// Adds every game's flags for reading a file, such as --palette.
void add_file_options(Command& command, DealOptions& given, const GameList& games);

}  // namespace parlour::cli
