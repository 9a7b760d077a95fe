#pragma once

#include "widgets/painter.hpp"

namespace parlour::ui::art {

enum class Icon {
    Home,
    Games,
    Settings,
    Progress,
    Checklist,

    Help,
    Info,
    Tick,
    Warning,
    ArrowLeft,
    ArrowRight,
    ArrowUp,
    ArrowDown
};

void draw_icon(const Painter& paint, Rect square, Icon icon, Ink ink);

void draw_logo(const Painter& paint, Rect square, const Theme& theme);

/// Draws three stars in a centred row, and fills `won` of them. To animate them, raise `arrived`
/// from 0: its whole part counts the stars in place, and its fraction grows the next.
void draw_stars(const Painter& paint, Rect row, int won, const Theme& theme, float arrived = 3);

void draw_ball(const Painter& paint, Point centre, float radius, Rgb colour);

/// Returns the corners of a regular polygon, clockwise from the top.
std::vector<Point> polygon(Point centre, float radius, int sides);

}  // namespace parlour::ui::art
