#pragma once

#include "engine/exercise.hpp"
#include "games/ball/rules/rules.hpp"

namespace parlour::ball {

std::unique_ptr<Exercise> exercise(std::string_view code);
std::unique_ptr<Exercise> priced_exercise(const Puzzle& puzzle);

}  // namespace parlour::ball
