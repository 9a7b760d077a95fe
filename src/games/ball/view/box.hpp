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
    float open = 0;  ///< From 0, shut, to 1.
    bool has_ball = false;
};

/// A box with a lid, standing on the bottom of a square. The open lid needs the rest of it.
void draw_box(const Painter& paint, Rect square, const BoxLook& look);

}  // namespace parlour::ui::art
