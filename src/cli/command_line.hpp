#pragma once

#include <string>
#include <vector>

#include "cli/commands.hpp"

namespace parlour::cli {

/// Runs the command that the arguments (without the program's name) ask for. Gives the exit status.
int run(const std::vector<std::string>& arguments, Console console);

}  // namespace parlour::cli
