#pragma once

#include "widgets/painter.hpp"

namespace parlour::ui::art {

/// A tied sack that fills the rectangle.
void draw_sack(const Painter& paint, Rect rect);

/// The part of that sack that can hold things.
Rect inside_of_sack(Rect rect);

inline constexpr Rgb sack_shadow = rgb(0x5E4324);

}  // namespace parlour::ui::art
