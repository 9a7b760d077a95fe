#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace parlour::cli {

/// Runs the command that the arguments ask for, and returns the exit status. The arguments exclude
/// the program's name.
int run(const std::vector<std::string>& arguments, Console console, const GameList& games,
        const OpenWindow& open_window);

}  // namespace parlour::cli
