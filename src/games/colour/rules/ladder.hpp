#pragma once

#include <optional>

#include "engine/ladder.hpp"
#include "games/colour/rules/rules.hpp"

namespace parlour::colour {

Ladder ladder();

/// The first stages show the mix as it is made, and the later ones do not.
Mode mode_of_stage(int index);

}  // namespace parlour::colour
