#pragma once

#include "cli/command.hpp"

namespace parlour::cli {

Suite ball_suite();
/// Plays one game after another in the terminal, until the player types 0 or the input ends.
void play_ball_in_text(const DealOptions& options, Random random, Console console);

}  // namespace parlour::cli
