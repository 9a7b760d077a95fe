#pragma once

#include "games/change/view/jobs.hpp"
#include "widgets/ui.hpp"

namespace parlour::ui {

inline constexpr float way_row_height = 6 * unit;

/// Draws as many ways as there are places, and says which they are in the footer.
void draw_way_page(Ui& ui, Rect list, Rect footer, const change::WayPage& page, int places);

/// In full while that is readable, and otherwise to three figures.
std::string brief(const change::Count& count);

}  // namespace parlour::ui
