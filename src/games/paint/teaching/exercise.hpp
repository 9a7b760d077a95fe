#pragma once

#include "engine/exercise.hpp"
#include "games/paint/solver/solver.hpp"

namespace parlour::paint {

WrittenAnswer written_answer(const Solution& solution, const Palette& palette);

std::unique_ptr<Exercise> exercise(std::string_view code);

}  // namespace parlour::paint
