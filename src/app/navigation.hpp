#pragma once

#include "view/services.hpp"

/// The navigation leads to the three places. It is a column on the left, or on an upright phone a
/// row of tabs at the foot. A phone shows it only on a place's own page.
namespace parlour::ui {

/// Cuts the navigation's space from the window, and returns it. That may be empty.
Rect cut_navigation(const Ui& ui, Rect& window, bool on_a_place);
/// `current` is the address of the entry to highlight.
void draw_navigation(Ui& ui, Rect area, const Services& services, std::string_view current);

}  // namespace parlour::ui
