#pragma once

#include "cli/puzzle_options.hpp"

/// The commands that belong to no one game.
namespace parlour::cli {

Command play_command(const GameList& games);
Command new_command(const GameList& games);
Command stats_command();
/// These are set, hand-in, mark and sheet.
std::vector<Command> classroom_commands(const GameList& games);

/// Reads the puzzle of a code or a file. The options are any that were given for reading it.
SavedGame read_puzzle(const std::string& what, const DealOptions& options, const Context& context);

}  // namespace parlour::cli
