#pragma once

#include "widgets/painter.hpp"

namespace parlour::ui::art {

enum class Icon {
    Home,
    Settings,
    Progress,
    Checklist,
    Share,
    Picture,
    Help,
    Info,
    Tick,
    Warning,
    ArrowLeft,
    ArrowRight,
    ArrowUp,
    ArrowDown
};

/// A line drawing that fills a square.
void draw_icon(const Painter& paint, Rect square, Icon icon, Ink ink);

void draw_logo(const Painter& paint, Rect square, const Theme& theme);

/// Three stars in a row, centred, of which some are won.
/// Until that many have `arrived`, the next is swelling into its place.
void draw_stars(const Painter& paint, Rect row, int won, const Theme& theme, float arrived = 3);

/// A glossy ball.
void draw_ball(const Painter& paint, Point centre, float radius, Rgb colour);

/// The corners of a regular polygon, clockwise from the top.
std::vector<Point> polygon(Point centre, float radius, int sides);

}  // namespace parlour::ui::art
