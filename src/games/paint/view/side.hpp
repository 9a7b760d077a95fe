#pragma once

#include <span>

#include "games/paint/view/board_view.hpp"
#include "games/paint/view/coach.hpp"

/// What Quick Colour's screens put in the side column.
namespace parlour::ui {

/// What is picked out on the board, to be marked on the target too.
struct TargetHighlights {
    paint::Selection selected;
    paint::Selection pointed;
};

void draw_highlighted(const Ui& ui, const BoardLayout& layout, const paint::Board& target,
                      const TargetHighlights& highlights);
/// The target with its rows and columns numbered, at most this tall. Gives the lines that the
/// pointer is on.
paint::Selection draw_target(Ui& ui, const paint::Board& target, float height,
                             TargetHighlights highlights = {});

/// Usual sizes to choose from, and a stepper for each side. Gives the size, changed or not.
paint::Size pick_size(Ui& ui, paint::Size size);

/// The latest first. With an analysis, each is marked as keeping or losing strokes.
void draw_moves(Ui& ui, const PaintGame& game, const paint::Analysis* analysis);

float move_row_height(const Ui& ui, const paint::Move& move);
/// A move that lost strokes says how many.
void draw_move(Ui& ui, int number, const paint::Move& move, const paint::Palette& palette,
               std::optional<int> strokes_lost);

}  // namespace parlour::ui
