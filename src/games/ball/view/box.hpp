#pragma once

#include <string_view>

#include "widgets/painter.hpp"

namespace parlour::ui::art {

inline constexpr Rgb cardboard = rgb(0xDDA860);
inline constexpr Rgb ball_red = rgb(0xF0483E);

struct BoxLook {
    std::string_view label;
    Rgb colour = cardboard;
    Rgb lettering = rgb(0x33210A);
    float open = 0;  ///< The lid is shut at 0 and fully open at 1.
    bool has_ball = false;
    std::string_view price;  ///< If this is not empty, the box has a tag under its label.
    Rgb tag = rgb(0xFFF6E0);
};

/// Draws a box at the bottom of the square, which leaves room above for the open lid.
void draw_box(const Painter& paint, Rect square, const BoxLook& look);

}  // namespace parlour::ui::art
