#pragma once

#include <optional>

#include "games/paint/rules/board.hpp"

namespace parlour::bench {

struct SatResult {
    std::optional<int> par;  ///< None if the time ran out.
    double seconds = 0;
};

/// Par from white by CaDiCaL, given the literal forward rules and one more move at a time. Its time
/// is processor time, so that other work on the machine cannot count against it.
SatResult par_by_sat(const paint::Board& target, double seconds);

}  // namespace parlour::bench
