#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace parlour::cli {

/// Runs the command that the arguments (without the program's name) ask for. Gives the exit status.
int run(const std::vector<std::string>& arguments, Console console, const GameList& games,
        const OpenWindow& open_window);

}  // namespace parlour::cli
