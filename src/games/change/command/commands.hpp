#pragma once

#include "cli/command.hpp"

namespace parlour::cli {

std::vector<Command> change_commands();
Command change_check();

}  // namespace parlour::cli
