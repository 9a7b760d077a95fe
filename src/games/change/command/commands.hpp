#pragma once

#include "cli/command.hpp"

namespace parlour::cli {

std::vector<Command> change_commands();
Suite change_suite();

}  // namespace parlour::cli
