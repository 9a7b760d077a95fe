#pragma once

#include "engine/exercise.hpp"

namespace parlour::change {

std::unique_ptr<Exercise> exercise(std::string_view code);

}  // namespace parlour::change
