#pragma once

#include <algorithm>
#include <cmath>

/// Layout is in points. Only the painter knows how many pixels a point has.
namespace parlour::ui {

struct Point {
    float x = 0;
    float y = 0;

    Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    Point operator*(float factor) const { return {x * factor, y * factor}; }
};

constexpr float to_float(std::integral auto whole) { return static_cast<float>(whole); }

/// Returns the point at `radius` from the origin. The angle is in radians, clockwise from the
/// right.
inline Point polar(float angle, float radius) {
    return Point{std::cos(angle), std::sin(angle)} * radius;
}

struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    static Rect around(Point centre, float width, float height) {
        return {centre.x - width / 2, centre.y - height / 2, width, height};
    }

    float right() const { return x + width; }
    float bottom() const { return y + height; }
    float shorter_side() const { return std::min(width, height); }
    /// Returns the point that lies these fractions of the way across and down.
    Point at(float across, float down) const { return {x + width * across, y + height * down}; }
    Point centre() const { return at(0.5F, 0.5F); }
    bool contains(Point point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }

    Rect inset(float across, float down) const {
        return {x + across, y + down, width - 2 * across, height - 2 * down};
    }
    Rect inset(float margin) const { return inset(margin, margin); }
    Rect moved(Point by) const { return {x + by.x, y + by.y, width, height}; }
    Rect centred(float new_width, float new_height) const {
        return around(centre(), new_width, new_height);
    }
    Rect square() const { return centred(shorter_side(), shorter_side()); }
    /// Returns a part of this rectangle. The arguments are fractions of its width and height.
    Rect part(float left, float top, float across, float down) const {
        return {x + width * left, y + height * top, width * across, height * down};
    }
    /// Returns one of `count` equal columns with gaps between them.
    Rect column(int index, int count, float gap) const {
        const float pitch = (width + gap) / to_float(count);
        return {x + pitch * to_float(index), y, pitch - gap, height};
    }
    Rect row(int index, int count, float gap) const {
        const float pitch = (height + gap) / to_float(count);
        return {x, y + pitch * to_float(index), width, pitch - gap};
    }

    /// Each `cut_` function removes a strip and a gap from one side, and returns the strip.
    Rect cut_top(float size, float gap = 0) {
        y += size + gap;
        height -= size + gap;
        return {x, y - gap - size, width, size};
    }
    Rect cut_bottom(float size, float gap = 0) {
        height -= size + gap;
        return {x, bottom() + gap, width, size};
    }
    Rect cut_left(float size, float gap = 0) {
        x += size + gap;
        width -= size + gap;
        return {x - gap - size, y, size, height};
    }
    Rect cut_right(float size, float gap = 0) {
        width -= size + gap;
        return {right() + gap, y, size, height};
    }
};

/// Lays out equal squares in rows, as large as an area allows, and centred in it.
struct Packing {
    Rect area;
    int count = 0;
    int columns = 1;
    /// This is the side of one square.
    float pitch = 0;

    static Packing in_columns(Rect area, int count, int columns, float largest) {
        const int rows = (count + columns - 1) / columns;
        const float pitch =
            std::min({area.width / to_float(columns), area.height / to_float(rows), largest});
        return {area.centred(pitch * to_float(columns), pitch * to_float(rows)), count, columns,
                pitch};
    }
    /// Picks the number of columns that makes the squares largest, and only then limits their side
    /// to `largest`. So the packing's shape is the most like the area's.
    static Packing best(Rect area, int count, float largest) {
        Packing best = in_columns(area, std::max(count, 1), 1, INFINITY);
        for (int columns = 2; columns <= count; ++columns) {
            const Packing other = in_columns(area, count, columns, INFINITY);
            if (other.pitch > best.pitch) best = other;
        }
        return in_columns(area, best.count, best.columns, largest);
    }

    Rect cell(int index) const {
        return {area.x + pitch * to_float(index % columns),
                area.y + pitch * to_float(index / columns), pitch, pitch};
    }
    /// Works like `cell`, but centres a short last row.
    Rect centred_cell(int index) const {
        const int in_row = std::min(columns, count - index / columns * columns);
        return cell(index).moved({pitch * to_float(columns - in_row) / 2, 0});
    }
};

}  // namespace parlour::ui
