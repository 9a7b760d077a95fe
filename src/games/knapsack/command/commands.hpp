#pragma once

#include "cli/command.hpp"

namespace parlour::cli {

std::vector<Command> knapsack_commands();
Command knapsack_check();

}  // namespace parlour::cli
