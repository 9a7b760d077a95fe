#pragma once

#include "engine/game_module.hpp"

/// Doubling, a whole game that only the tests play. docs/architecture.md walks through it.
namespace parlour::doubling {

GameModule game_module();

}  // namespace parlour::doubling
