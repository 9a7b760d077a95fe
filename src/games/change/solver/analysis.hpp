#pragma once

#include <optional>
#include <string>

#include "engine/practice.hpp"
#include "games/change/rules/rules.hpp"

namespace parlour::change {

/// Returns the fewest coins that pay the amount while keeping those on the tray, or nullopt if no
/// coins make up the rest.
std::optional<std::int64_t> best_finish(const Puzzle& puzzle, const PerfectPlay& perfect,
                                        const Way& tray);

/// Returns the amount still owed as each coin of the best way is paid, from the whole amount to 0.
std::vector<Cents> owed_along_best_way(const Puzzle& puzzle, const PerfectPlay& perfect);

/// The hint's `item` is the index of a coin.
ItemHint hint_for(const Puzzle& puzzle, const State& state);

/// Rates a puzzle by the chance that a hasty player, who favours large coins, pays in the fewest.
int difficulty_of(const Puzzle& puzzle);

/// Deals a puzzle on which greedy fails. From Wednesday, so does greedy with one fewer of the
/// largest coin. Its `difficulty_of` rises through the week.
Puzzle daily_payment(Date date, Random random);
/// Practice deals only `Goal::Fewest` puzzles.
Practice practice();

}  // namespace parlour::change
