#pragma once

#include <string>
#include <vector>

#include "widgets/ui.hpp"

namespace parlour::ui {

struct Series {
    std::vector<float> values;
    Rgb colour;
    std::string label;  ///< Written at the line's start, so that colour is not the only signal.
};

struct LineChart {
    std::vector<Series> series;
    /// The scale always takes in 0, and at least these.
    float least_top = 1;
    float least_bottom = 0;
    /// Room is kept for this many points, so that a chart can grow.
    std::size_t length = 0;
};

void draw_line_chart(Ui& ui, Rect area, const LineChart& chart);

/// A count in two parts, the hollow one on top.
struct Bar {
    std::string label;
    std::int64_t solid = 0;
    std::int64_t hollow = 0;
};

void draw_bar_chart(Ui& ui, Rect area, const std::vector<Bar>& bars);

}  // namespace parlour::ui
