#pragma once

#include <string>
#include <vector>

#include "widgets/ui.hpp"

namespace parlour::ui {

struct Series {
    std::vector<float> values;
    Rgb colour;
    /// The label is drawn at the line's start, so that colour is not the only signal.
    std::string label;
};

struct LineChart {
    std::vector<Series> series;
    /// The vertical scale always includes these two values, and 0.
    float least_top = 1;
    float least_bottom = 0;
    /// Room is kept for this many points, so that a chart can grow.
    std::size_t length = 0;
};

void draw_line_chart(Ui& ui, Rect area, const LineChart& chart);

/// Describes the words at one end of a row of a chart.
struct RowEnd {
    std::string text;
    float width = 0;
    TextStyle style;
};

/// Draws the words at both ends of a row, and returns the room between them.
Rect between_words(const Ui& ui, Rect row, const RowEnd& start, const RowEnd& end);

/// A bar shows a count in two parts, with the hollow part on top.
struct Bar {
    std::string label;
    std::int64_t solid = 0;
    std::int64_t hollow = 0;
};

void draw_bar_chart(Ui& ui, Rect area, const std::vector<Bar>& bars);

}  // namespace parlour::ui
