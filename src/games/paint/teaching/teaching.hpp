#pragma once

#include <string>

#include "engine/exercise.hpp"
#include "games/paint/solver/solver.hpp"

namespace parlour::paint {

WrittenAnswer written_answer(const Solution& solution, const Palette& palette);

std::unique_ptr<Exercise> exercise(std::string_view code);

/// With no solution, the sheet does not say what par is.
std::string printed_worksheet(const Board& target, const Solution* solution);
/// Lists the solution's moves. For a small board, it also draws the board after each move, with
/// shapes from the worksheet, which must be on the same page.
std::string printed_answer_key(const Board& target, const Solution& solution);

}  // namespace parlour::paint
