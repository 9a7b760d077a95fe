#pragma once

#include <span>
#include <string>

#include "games/paint/rules/rules.hpp"

namespace parlour::paint {

/// A hint gives away a little more at each step.
enum class HintStep { Colour, Lines, WholeMove };

/// One step of the hint for the first of these moves, with a reason that is a fact about the rest.
std::string hint_text(std::span<const Move> solution, const Board& position, HintStep step);

}  // namespace parlour::paint
