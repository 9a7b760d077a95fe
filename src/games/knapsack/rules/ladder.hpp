#pragma once

#include "engine/ladder.hpp"

namespace parlour::knapsack {

Ladder ladder();

}  // namespace parlour::knapsack
