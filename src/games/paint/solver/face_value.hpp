#pragma once

#include "games/paint/solver/lattice.hpp"

namespace parlour::paint {

/// A lower bound, in whole moves, for finishing each block with no credits in hand.
///
/// This is the market of `Relaxation` with every credit priced at one move, and with a stricter
/// rule: a credit sells only if a cheapest finish has a wrong cell to spend it on. Boards that are
/// short of every credit, such as diagonal stripes, lose their last credit or two. With the looser
/// rule, a million states all look one move better than they are.
std::vector<std::int16_t> costs_at_face_value(const Lattice& lattice);

}  // namespace parlour::paint
