#pragma once

#include "engine/ladder.hpp"

namespace parlour::ball {

Ladder ladder();

}  // namespace parlour::ball
