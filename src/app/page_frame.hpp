#pragma once

#include "view/screen.hpp"

namespace parlour::ui {

/// Draws the frame that every page shares: the top bar, the scrolling list and the message line.
void draw_page_frame(Ui& ui, Rect area, const Services& services, Page& page, bool is_place);

}  // namespace parlour::ui
