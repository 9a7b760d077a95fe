#pragma once

#include "engine/ladder.hpp"

namespace parlour::change {

Ladder ladder();

}  // namespace parlour::change
