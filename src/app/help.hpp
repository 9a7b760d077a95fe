#pragma once

#include "view/dialog.hpp"
#include "view/frame_content.hpp"

namespace parlour::ui {

/// Makes a dialog that lists the rules, if there are any, and the keys.
std::unique_ptr<Dialog> make_help_dialog(std::string_view title, Help help, int game_count);

/// Draws the three numbered rules, and cuts their space from the top of `column`.
void draw_rules(Ui& ui, Rect& column, const Help& help, TextSize size);
float rules_height(const Ui& ui, float width, const Help& help, TextSize size);

/// Makes a dialog of the rules alone, for a first visit in a layout that has no room for them.
std::unique_ptr<Dialog> make_introduction_dialog(std::string_view title, Help help);

}  // namespace parlour::ui
