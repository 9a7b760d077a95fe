#pragma once

#include "engine/exercise.hpp"

namespace parlour::colour {

std::unique_ptr<Exercise> exercise(std::string_view code);

}  // namespace parlour::colour
