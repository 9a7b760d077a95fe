#pragma once

#include "engine/game_module.hpp"

namespace parlour::knapsack {

GameModule game_module();

}  // namespace parlour::knapsack
