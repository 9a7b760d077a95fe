#pragma once

#include "base/random.hpp"
#include "cli/command.hpp"

namespace parlour::cli {

/// Where Is the Ball? in the terminal: one game after another, until 0 or the end of input.
void play_ball_in_text(const DealOptions& options, Random random, Console console);

}  // namespace parlour::cli
