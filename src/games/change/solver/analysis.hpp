#pragma once

#include <optional>
#include <string>

#include "engine/practice.hpp"
#include "games/change/rules/rules.hpp"

namespace parlour::change {

/// The fewest coins that a payment can have if it keeps what is on the tray. None at a dead end.
std::optional<std::int64_t> best_finish(const Puzzle& puzzle, const PerfectPlay& perfect,
                                        const Way& tray);

/// The amounts that are still owed as the best way is paid, from the whole of it down to 0.
std::vector<Cents> owed_along_best_way(const Puzzle& puzzle, const PerfectPlay& perfect);

/// Its item is the index of a coin.
ItemHint hint_for(const Puzzle& puzzle, const State& state);

/// By the chance of paying in the fewest coins when each is picked in haste, and mostly by its
/// size.
int difficulty_of(const Puzzle& puzzle);

/// For Fewest.
Practice practice();

}  // namespace parlour::change
