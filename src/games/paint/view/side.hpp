#pragma once

#include <span>

#include "games/paint/view/board_view.hpp"
#include "games/paint/view/coach.hpp"
#include "view/dialog.hpp"

/// Quick Colour's screens draw their side columns with these functions.
namespace parlour::ui {

/// What is selected or pointed at on the board is highlighted on the target too.
struct TargetHighlights {
    paint::Selection selected;
    paint::Selection pointed;
};

void draw_highlighted(const Ui& ui, const BoardLayout& layout, const paint::Board& target,
                      const TargetHighlights& highlights);
/// Draws the target with its rows and columns numbered, at most `height` tall. Returns the lines
/// that the pointer is on.
paint::Selection draw_target(Ui& ui, const paint::Board& target, float height,
                             TargetHighlights highlights = {});

/// Makes a dialog that shows the target as large as there is room for.
std::unique_ptr<Dialog> make_target_dialog(const paint::Board& target);

/// Draws common sizes to choose from, and a stepper for each side. Returns the size, changed or
/// not.
paint::Size pick_size(Ui& ui, paint::Size size);

/// Lists the moves, the latest first. If `analysis` is not null, each shows whether it lost
/// moves.
void draw_moves(Ui& ui, const PaintGame& game, const paint::Analysis* analysis);

float move_row_height(const Ui& ui, const paint::Move& move);
/// Draws a tick if `moves_lost` is 0, and the number if it is more.
void draw_move(Ui& ui, int number, const paint::Move& move, const paint::Palette& palette,
               std::optional<int> moves_lost);

}  // namespace parlour::ui
