#pragma once

#include "base/random.hpp"
#include "games/paint/rules/board.hpp"

namespace parlour::paint {

/// Paints that go together, by the part they play.
struct Scheme {
    Paint ground;
    Paint main;    ///< Stands out most from the ground.
    Paint second;  ///< Can be told from both the ground and `main`.
    Paint accent;  ///< For small touches, best beside `main`.
};

Scheme pick_scheme(Random& random, int par);

/// Whether it has two colours besides white, so that the order of moves matters, with none
/// swamping the rest, and most of its edges are easy to see.
bool is_well_coloured(const Board& picture);

}  // namespace parlour::paint
