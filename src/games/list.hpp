#pragma once

#include "engine/game_list.hpp"

namespace parlour {

std::vector<GameModule> all_games();

}  // namespace parlour
