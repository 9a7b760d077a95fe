#pragma once

#include "engine/exercise.hpp"
#include "games/ball/rules/rules.hpp"

namespace parlour::ball {

std::unique_ptr<Exercise> exercise(std::string_view code);

}  // namespace parlour::ball
