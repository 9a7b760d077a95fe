#pragma once

#include "engine/game_module.hpp"

namespace parlour::change {

GameModule game_module();

}  // namespace parlour::change
