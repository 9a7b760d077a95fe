#pragma once

#include "cli/puzzle_options.hpp"

/// These commands belong to no one game.
namespace parlour::cli {

Command play_command(const GameList& games);
Command new_command(const GameList& games);
Command stats_command();
Command restore_command();
Command check_command(const GameList& games);
/// Returns the commands set, hand-in, mark and sheet.
std::vector<Command> classroom_commands(const GameList& games);

/// Reads a puzzle from `what`, which is a code or a file's path. `options` say how to read a file.
GameRecord read_puzzle(const std::string& what, const DealOptions& options, const Context& context);

}  // namespace parlour::cli
