#include "widgets/icons.hpp"

#include <numbers>

namespace parlour::ui::art {
namespace {

constexpr float pi = std::numbers::pi_v<float>;

void draw_arrow(const Painter& paint, Rect square, float angle, Ink ink, float width) {
    const float reach = square.width * 0.42F;
    const Point tip = square.centre() + polar(angle, reach);
    paint.line({square.centre() - polar(angle, reach), tip}, ink, width);
    paint.line({tip - polar(angle + pi / 4, reach), tip, tip - polar(angle - pi / 4, reach)}, ink,
               width);
}

void draw_star(const Painter& paint, Point centre, float width, Rgb colour) {
    const std::vector<Point> tips = polygon(centre, width * 0.5F, 5);
    const std::vector<Point> outline = polygon(centre, width * 0.24F, 10);
    // A star is not convex, so it is five overlapping kites.
    for (std::size_t tip = 0; tip < tips.size(); ++tip) {
        const Point tail = centre + (centre - tips[tip]) * 0.3F;
        paint.shape({tips[tip], outline[2 * tip + 1], tail, outline[(2 * tip + 9) % 10]}, colour);
    }
}

}  // namespace

void draw_icon(const Painter& paint, Rect square, Icon icon, Ink ink) {
    const float width = std::max(1.5F, square.width / 11);
    const auto stroke = [&](std::vector<Point> points) {
        for (Point& point : points) point = square.at(point.x, point.y);
        paint.line(points, ink, width);
    };
    const auto dot = [&](float down) { paint.disc(square.at(0.5F, down), width * 0.7F, ink); };
    const auto ring = [&] { paint.circle(square.centre(), square.width * 0.45F, ink, width); };
    switch (icon) {
        case Icon::Home:
            stroke({{0.04F, 0.5F}, {0.5F, 0.08F}, {0.96F, 0.5F}});
            stroke({{0.18F, 0.4F},
                    {0.18F, 0.9F},
                    {0.4F, 0.9F},
                    {0.4F, 0.62F},
                    {0.6F, 0.62F},
                    {0.6F, 0.9F},
                    {0.82F, 0.9F},
                    {0.82F, 0.4F}});
            break;
        case Icon::Settings:
            for (const Point knob : {Point{0.68F, 0.2F}, Point{0.3F, 0.5F}, Point{0.58F, 0.8F}}) {
                stroke({{0.06F, knob.y}, {0.94F, knob.y}});
                paint.disc(square.at(knob.x, knob.y), width * 1.6F, ink);
            }
            break;
        case Icon::Progress:
            for (const Point top : {Point{0.2F, 0.58F}, Point{0.5F, 0.36F}, Point{0.8F, 0.1F}})
                paint.line({square.at(top.x, 0.92F), square.at(top.x, top.y)}, ink, 2 * width);
            break;
        case Icon::Checklist:
            for (const float down : {0.26F, 0.72F}) {
                stroke({{0.04F, down}, {0.16F, down + 0.13F}, {0.38F, down - 0.15F}});
                stroke({{0.52F, down}, {0.96F, down}});
            }
            break;
        case Icon::Games:
            for (int index = 0; index < 4; ++index)
                paint.outline(square.row(index / 2, 2, width).column(index % 2, 2, width), ink,
                              1.5F * width, width);
            break;
        case Icon::Help:
            ring();
            paint.scaled_text(square.inset(square.width * 0.12F), "?", ink);
            break;
        case Icon::Info:
            ring();
            dot(0.3F);
            stroke({{0.5F, 0.44F}, {0.5F, 0.75F}});
            break;
        case Icon::Warning:
            stroke({{0.5F, 0.9F}, {0.04F, 0.9F}, {0.5F, 0.08F}, {0.96F, 0.9F}, {0.5F, 0.9F}});
            stroke({{0.5F, 0.36F}, {0.5F, 0.62F}});
            dot(0.75F);
            break;
        case Icon::Tick: stroke({{0.12F, 0.54F}, {0.4F, 0.8F}, {0.9F, 0.22F}}); break;
        case Icon::ArrowRight: draw_arrow(paint, square, 0, ink, width * 1.2F); break;
        case Icon::ArrowDown: draw_arrow(paint, square, pi / 2, ink, width * 1.2F); break;
        case Icon::ArrowLeft: draw_arrow(paint, square, pi, ink, width * 1.2F); break;
        case Icon::ArrowUp: draw_arrow(paint, square, -pi / 2, ink, width * 1.2F); break;
    }
}

// The logo is a golfer's flag, which stands for par.
void draw_logo(const Painter& paint, Rect square, const Theme& theme) {
    paint.fill(square, theme.accent, square.width * 0.26F);
    paint.fill(square.part(0.31F, 0.2F, 0.09F, 0.6F), theme.on_accent, 1);
    paint.shape({square.at(0.38F, 0.2F), square.at(0.78F, 0.38F), square.at(0.38F, 0.56F)},
                theme.on_accent);
    paint.disc(square.at(0.64F, 0.73F), square.width * 0.08F, theme.on_accent);
}

void draw_stars(const Painter& paint, Rect row, int won, const Theme& theme, float arrived) {
    const Packing places = Packing::in_columns(row, 3, 3, row.height);
    for (int star = 0; star < places.count; ++star) {
        const Point centre = places.cell(star).at(0.5F, 0.54F);
        const float here = star < won ? std::clamp(arrived - to_float(star), 0.0F, 1.0F) : 0;
        if (here < 1) draw_star(paint, centre, places.pitch, theme.line);
        // The star overshoots its size a little before it settles.
        if (here > 0)
            draw_star(paint, centre, places.pitch * (here + 0.65F * std::sin(pi * here)),
                      theme.star);
    }
}

void draw_ball(const Painter& paint, Point centre, float radius, Rgb colour) {
    paint.disc(centre, radius, mix(colour, black, 0.22F));
    paint.disc(centre - Point{0.05F, 0.07F} * radius, radius * 0.9F, colour);
    paint.disc(centre - Point{0.42F, 0.5F} * radius, radius * 0.16F, {white, 0.55F});
}

std::vector<Point> polygon(Point centre, float radius, int sides) {
    std::vector<Point> corners;
    corners.reserve(sides);
    for (int side = 0; side < sides; ++side)
        corners.push_back(centre +
                          polar(2 * pi * to_float(side) / to_float(sides) - pi / 2, radius));
    return corners;
}

}  // namespace parlour::ui::art
