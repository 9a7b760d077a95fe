#pragma once

#include "cli/commands.hpp"
#include "games/any_puzzle.hpp"

namespace parlour::cli {

/// Throws if the name is not a game's.
GameId require_game(const std::string& name, std::string_view nor_what = "");

/// Checks that each option suits the game, and reads it.
DealOptions read_deal_options(const PuzzleArguments& arguments, std::optional<GameId> game);

/// The puzzle, if the text is a code and no file has that name. Text that starts like a code but
/// has a typo throws.
std::optional<AnyPuzzle> read_code(const std::string& text);

}  // namespace parlour::cli
