#pragma once

#include "cli/command.hpp"

namespace parlour::cli {

void add_ball_check(CLI::App& check, const Context& context);

}  // namespace parlour::cli
