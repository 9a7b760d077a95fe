#pragma once

#include "engine/practice.hpp"
#include "games/paint/rules/rules.hpp"

namespace parlour::paint {

/// By its par, and by how many moves are wasted when it is peeled with no thought for what comes
/// next.
int difficulty_of(const Board& target, int par);

Practice practice();

}  // namespace parlour::paint
