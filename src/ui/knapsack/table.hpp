#pragma once

#include <optional>

#include "games/knapsack/rules.hpp"
#include "ui/kit/ui.hpp"

namespace parlour::ui {

/// More would be too small to read.
inline constexpr std::size_t most_balls_in_window = 60;

/// The balls on the table and in the sack. Gives the ball that was clicked, in either place.
std::optional<knapsack::MoveBall> draw_knapsack_table(Ui& ui, Rect area,
                                                      const knapsack::Puzzle& puzzle,
                                                      const knapsack::Choice& sack);

/// "$3" or "$2.50".
std::string dollars(Decimal value);

}  // namespace parlour::ui
