#pragma once

#include <optional>

#include "base/numbers.hpp"
#include "base/random.hpp"
#include "games/paint/rules/board.hpp"
#include "games/paint/solver/solver.hpp"

namespace parlour::paint {

inline constexpr Range par_range{3, 20};

/// Picks the par for a seed that comes without one. Call it even when a par is given, so that the
/// same seed and par always give the same picture.
inline int random_default_par(Random& random) { return random.between(6, 12); }

/// Makes an 8x12 picture whose par is exactly `par`, which must lie in `par_range`. Returns nullopt
/// if it is stopped.
std::optional<Board> generate(Random random, int par, const SolverControl& control = {});

/// `generate` falls back on this, so that it always ends. It uncovers one intricate picture from
/// the middle until its par is `par`. Returns nullopt if it is stopped.
std::optional<Board> last_resort(int par, const SolverControl& control = {});

}  // namespace parlour::paint
