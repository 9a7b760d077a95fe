#pragma once

#include "engine/exercise.hpp"

namespace parlour::ball {

std::unique_ptr<Exercise> exercise(std::string_view code);

}  // namespace parlour::ball
