#pragma once

#include "base/random.hpp"
#include "games/paint/rules/board.hpp"

namespace parlour::paint {

/// A colour scheme is four paints that go together, named by the part that each plays.
struct Scheme {
    Paint ground;
    Paint main;    ///< This stands out most from the ground.
    Paint second;  ///< This can be told from both the ground and `main`.
    Paint accent;  ///< This is for small touches, and looks best beside `main`.
};

Scheme pick_scheme(Random& random, int par);

/// Returns whether the picture has at least two colours besides white, so that the order of moves
/// matters, no colour swamps the rest, and most edges are easy to see.
bool is_well_coloured(const Board& picture);

}  // namespace parlour::paint
