#pragma once

#include "widgets/ui.hpp"

namespace parlour::ui {

/// Draws a warning across the top of the window, and returns false when it is dismissed.
bool draw_warning(Ui& ui, Rect strip, std::string_view text);
float warning_height(const Ui& ui, float width, std::string_view text);

}  // namespace parlour::ui
