#pragma once

#include "engine/session.hpp"
#include "games/ball/rules/rules.hpp"
#include "widgets/icons.hpp"
#include "widgets/ui.hpp"

/// These functions draw the bars that show where the ball can be.
namespace parlour::ui {

using BallGame = Session<ball::Rules>;

/// Returns the colour of a box that can hold the ball only if the ball has lied.
Rgb doubted_colour(const Theme& theme);
/// Returns the arrow that points where the answer to a guess says to look. Guesses count from 1.
art::Icon arrow_after(const BallGame& game, int number);

/// Draws one bar for all the boxes, highlighted where the ball can be after `guesses` guesses.
void draw_range_bar(Ui& ui, Rect bar, const BallGame& game, int guesses);
/// Draws a bar for each of the first `guesses` guesses, with the boxes that were left before the
/// guess and the box that it opened.
void draw_guess_by_guess(Ui& ui, Rect area, const BallGame& game, int guesses);

inline constexpr float guess_row_height = 4.5F * unit;
/// Draws a guess, its answer and the range that it left, at Dear ImGui's cursor.
void draw_ball_guess(Ui& ui, const BallGame& game, int number, bool flagged);

}  // namespace parlour::ui
