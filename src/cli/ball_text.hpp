#pragma once

#include "base/random.hpp"
#include "cli/commands.hpp"

namespace parlour::cli {

/// Where Is the Ball? in the terminal: one game after another, until 0 or the end of input.
void play_ball_in_text(int boxes, bool sly, Random random, Console console);

}  // namespace parlour::cli
