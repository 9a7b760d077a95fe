#pragma once

#include <optional>

#include "base/numbers.hpp"
#include "base/random.hpp"
#include "games/paint/rules/board.hpp"
#include "games/paint/solver/solver.hpp"

namespace parlour::paint {

inline constexpr Range par_range{3, 20};

/// For a seed that comes with no par. It is drawn even where there is one, so that the seed's
/// picture depends on the par alone.
inline int random_default_par(Random& random) { return random.between(6, 12); }

/// An 8x12 picture whose par is exactly `par`. None if it was stopped.
/// `par` must lie in `par_range`.
std::optional<Board> generate(Random random, int par, const SolverControl& control = {});

/// What `generate` falls back on, so that it always ends: the middle of one intricate picture,
/// uncovered until its par is `par`. None if it was stopped.
std::optional<Board> last_resort(int par, const SolverControl& control = {});

}  // namespace parlour::paint
