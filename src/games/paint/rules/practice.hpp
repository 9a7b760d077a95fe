#pragma once

#include "engine/practice.hpp"
#include "games/paint/rules/rules.hpp"

namespace parlour::paint {

/// Each move of par is one more chance to go wrong, and the further the obvious player falls short,
/// the less obvious the right moves are.
int difficulty_of(const Board& target, int par);

Practice practice();

}  // namespace parlour::paint
