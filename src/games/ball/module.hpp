#pragma once

#include "engine/game_module.hpp"

namespace parlour::ball {

GameModule game_module();

}  // namespace parlour::ball
