#pragma once

#include "cli/command.hpp"

namespace parlour::cli {

std::vector<Command> knapsack_commands();
Suite knapsack_suite();

}  // namespace parlour::cli
