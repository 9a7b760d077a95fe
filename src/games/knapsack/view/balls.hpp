#pragma once

#include <optional>

#include "games/knapsack/rules/rules.hpp"
#include "widgets/ui.hpp"

namespace parlour::ui {

/// The balls on the table and in the sack. Gives the ball that was clicked, in either place.
std::optional<knapsack::MoveBall> draw_balls_and_sack(Ui& ui, Rect area,
                                                      const knapsack::Puzzle& puzzle,
                                                      const knapsack::Choice& sack,
                                                      std::optional<int> hinted = {});

/// The sack's room as a bar, filled by weight.
void draw_load_bar(Ui& ui, Rect bar, const knapsack::Puzzle& puzzle, const knapsack::Choice& sack);

/// The colours only tell balls apart. They say nothing about value.
Rgb ball_colour(int ball);
inline constexpr Rgb ball_lettering = rgb(0x1A1A1A);

}  // namespace parlour::ui
