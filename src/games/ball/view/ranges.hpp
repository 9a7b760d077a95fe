#pragma once

#include "engine/session.hpp"
#include "games/ball/rules/rules.hpp"
#include "widgets/icons.hpp"
#include "widgets/ui.hpp"

/// Bars that show where the ball can be.
namespace parlour::ui {

using BallGame = Session<ball::Rules>;

/// For a box that can hold the ball only if it has lied.
Rgb doubted_colour(const Theme& theme);
/// The way that the answer to a guess, counted from 1, points along a row of boxes.
art::Icon arrow_after(const BallGame& game, int number);

/// A bar for all the boxes, lit where the ball can be after that many guesses.
void draw_range_bar(Ui& ui, Rect bar, const BallGame& game, int guesses);
/// A bar for each of the first guesses, with what was left before it and where it fell.
void draw_guess_by_guess(Ui& ui, Rect area, const BallGame& game, int guesses);

inline constexpr float guess_row_height = 4.5F * unit;
/// A guess, its answer and the range that it left, at Dear ImGui's cursor.
void draw_ball_guess(Ui& ui, const BallGame& game, int number, bool flagged);

}  // namespace parlour::ui
