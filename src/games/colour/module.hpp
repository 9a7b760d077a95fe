#pragma once

#include "engine/game_module.hpp"

namespace parlour::colour {

GameModule game_module();

}  // namespace parlour::colour
