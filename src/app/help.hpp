#pragma once

#include "view/dialog.hpp"
#include "view/frame_content.hpp"

namespace parlour::ui {

/// The rules, if there are any, and the keys.
std::unique_ptr<Dialog> make_help_dialog(std::string_view title, Help help, int game_count);

/// The three numbered rules, cut from the top of a column.
void draw_rules(Ui& ui, Rect& column, const Help& help, TextSize size);
float rules_height(const Ui& ui, float width, const Help& help, TextSize size);

/// The rules alone, for a first visit where the frame has no room for them.
std::unique_ptr<Dialog> make_introduction_dialog(std::string_view title, Help help);

}  // namespace parlour::ui
