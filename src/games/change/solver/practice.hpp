#pragma once

#include "engine/practice.hpp"
#include "games/change/rules/rules.hpp"

namespace parlour::change {

/// By the chance of paying in the fewest coins when each is picked in haste, and mostly by its
/// size.
int difficulty_of(const Puzzle& puzzle);

/// For Fewest.
Practice practice();

}  // namespace parlour::change
