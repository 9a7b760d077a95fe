#pragma once

#include "view/screen.hpp"

namespace parlour::ui {

/// Draws the frame that every activity shares: the top bar, one message line, the board and the
/// actions. A desktop has a side column too, whose contents a phone puts in a sheet under More.
void draw_game_frame(Ui& ui, Rect area, const Services& services, const GameModule& game,
                     Activity& activity);

}  // namespace parlour::ui
