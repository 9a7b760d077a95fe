#pragma once

#include "widgets/painter.hpp"

namespace parlour::ui::art {

/// Draws a tied sack that fills the rectangle.
void draw_sack(const Painter& paint, Rect rect);

/// Returns the area for balls within a sack that was drawn in `rect`.
Rect inside_of_sack(Rect rect);

/// Draws a sack that lies along the rectangle, with its neck on the right. Returns the room inside.
Rect draw_sack_on_its_side(const Painter& paint, Rect rect);

inline constexpr Rgb sack_shadow = rgb(0x5E4324);

}  // namespace parlour::ui::art
