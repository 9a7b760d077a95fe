#pragma once

#include <optional>

#include "games/knapsack/rules/rules.hpp"
#include "widgets/ui.hpp"

namespace parlour::ui {

/// Draws the balls on the table and in the sack. Returns the move for a ball that was clicked.
std::optional<knapsack::MoveBall> draw_balls_and_sack(Ui& ui, Rect area,
                                                      const knapsack::Puzzle& puzzle,
                                                      const knapsack::Choice& sack,
                                                      std::optional<int> hinted = {});

/// Draws the sack's capacity as a bar, in which each ball takes a length for its weight.
void draw_load_bar(Ui& ui, Rect bar, const knapsack::Puzzle& puzzle, const knapsack::Choice& sack);

/// The colours only tell balls apart. They say nothing about value.
Rgb ball_colour(int ball);
inline constexpr Rgb ball_lettering = rgb(0x1A1A1A);

}  // namespace parlour::ui
