#pragma once

#include "engine/game_module.hpp"

namespace parlour::paint {

GameModule game_module();

}  // namespace parlour::paint
