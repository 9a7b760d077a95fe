#pragma once

#include "widgets/ui.hpp"

namespace parlour::ui {

/// A strip across the top. False once it has been dismissed.
bool draw_warning(Ui& ui, Rect strip, std::string_view text);
float warning_height(const Ui& ui, float width, std::string_view text);

}  // namespace parlour::ui
