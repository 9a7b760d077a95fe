#pragma once

#include <string>

#include "games/paint/solver/solver.hpp"

/// A picture on paper. Each paint has a letter, so that it reads in black and white.
namespace parlour::paint {

std::string printed_question(const Board& target, const Solution& solution);
/// The board after each move.
std::string printed_working(const Board& target, const Solution& solution);

}  // namespace parlour::paint
