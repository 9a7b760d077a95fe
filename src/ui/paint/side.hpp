#pragma once

#include <span>

#include "ui/paint/board_view.hpp"
#include "ui/paint/coach.hpp"

/// What Quick Colour's screens put in the side column.
namespace parlour::ui {

/// The target with its rows and columns numbered, at most this tall.
void draw_target(Ui& ui, Rect& column, const paint::Board& target, float height);

/// Usual sizes to choose from, and a stepper for each side. Gives the size, changed or not.
paint::Size pick_size(Ui& ui, Rect& column, paint::Size size);

/// The latest first. With an analysis, each is marked as keeping or losing strokes.
void draw_moves(Ui& ui, Rect& column, const PaintGame& game, const paint::Analysis* analysis);

/// Takes the room for a move's row, which `draw_move` then fills.
Rect cut_move_row(const Ui& ui, Rect& column, const paint::Move& move);
/// A move that lost strokes says how many.
void draw_move(Ui& ui, Rect row, int number, const paint::Move& move,
               std::optional<int> strokes_lost);

}  // namespace parlour::ui
