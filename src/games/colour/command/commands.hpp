#pragma once

#include "cli/command.hpp"

namespace parlour::cli {

std::vector<Command> colour_commands();

}  // namespace parlour::cli
