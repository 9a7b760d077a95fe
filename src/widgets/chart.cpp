#include "widgets/chart.hpp"
#include <map>

namespace parlour::ui {

void draw_line_chart(Ui& ui, Rect area, const LineChart& chart) {
    float top = chart.least_top;
    float bottom = chart.least_bottom;
    std::size_t length = chart.length;
    bool labelled = false;
    for (const Series& series : chart.series) {
        length = std::max(length, series.values.size());
        labelled |= !series.label.empty();
        for (const float value : series.values) {
            top = std::max(top, std::ceil(value));
            bottom = std::min(bottom, std::floor(value));
        }
    }
    const Rect scale = area.cut_right(4.5F * unit, unit / 2);
    area.cut_left(labelled ? 2 * unit : 0);
    const Rect plot = area.inset(unit / 2, unit);
    const auto height_of = [&](float value) {
        return plot.at(0, (top - value) / (top - bottom)).y;
    };

    for (const float gridline : {top, 0.0F, bottom}) {
        const bool crowds_zero = gridline != 0 && std::abs(height_of(gridline) - height_of(0)) <
                                                      line_height(TextSize::Small);
        if (crowds_zero) continue;
        ui.paint.fill({plot.x, height_of(gridline), plot.width, 1},
                      gridline == 0 ? ui.theme.muted : ui.theme.control);
        ui.paint.text({scale.x, height_of(gridline) - unit, scale.width, 2 * unit},
                      fmt::format("{}{:.0f}", gridline > 0 && bottom < 0 ? "+" : "", gridline),
                      {ui.theme.muted, TextSize::Small});
        if (gridline == 0 && bottom == 0) break;
    }
    std::multimap<float, const Series*> labels;
    for (const Series& series : chart.series) {
        std::vector<Point> points;
        points.reserve(series.values.size());
        for (const float value : series.values)
            points.push_back(
                {plot.at(length > 1 || labelled ? to_float(points.size()) /
                                                      to_float(std::max<std::size_t>(length - 1, 1))
                                                : 0.5F,
                         0)
                     .x,
                 height_of(value)});
        if (points.empty()) continue;
        ui.paint.line(points, series.colour, 2);
        for (std::size_t index = 0; index < points.size() && plot.width / to_float(length) >= unit;
             ++index)
            ui.paint.disc(points[index], 3, series.colour);
        if (labelled) labels.emplace(points.front().y, &series);
    }
    // Labels are pushed apart, but keep the order of their lines and stay as near to them as they
    // can.
    constexpr float apart = 1.375F * unit;
    float least = area.y + apart / 2;
    float most = area.bottom() - apart * (to_float(labels.size()) - 0.5F);
    for (const auto& [height, series] : labels) {
        const float placed = std::max(least, std::min(height, most));
        const Point label{area.x - unit, placed};
        ui.paint.scaled_text(Rect::around(label, 2 * unit, 1.75F * unit), series->label,
                             series->colour);
        least = placed + apart;
        most += apart;
    }
}

Rect between_words(const Ui& ui, Rect row, const RowEnd& start, const RowEnd& end) {
    ui.paint.text(row.cut_left(start.width), start.text, start.style);
    ui.paint.text(row.cut_right(end.width, unit), end.text, end.style);
    return row;
}

void draw_bar_chart(Ui& ui, Rect area, const std::vector<Bar>& bars) {
    std::int64_t tallest = 1;
    for (const Bar& bar : bars) tallest = std::max(tallest, bar.solid + bar.hollow);
    const TextStyle label{ui.theme.muted, TextSize::Small, Weight::Regular, Align::Centre};
    for (int index = 0; index < std::ssize(bars); ++index) {
        const Bar& bar = bars[index];
        Rect column = area.column(index, static_cast<int>(bars.size()), unit / 2);
        ui.paint.text(column.cut_bottom(2 * unit, unit / 2), bar.label, label);
        ui.paint.fill(column.cut_bottom(1), ui.theme.line);
        const float per_game = (column.height - 2.25F * unit) / to_float(tallest);
        if (bar.solid > 0)
            ui.paint.fill(column.cut_bottom(std::max(2.0F, per_game * to_float(bar.solid))),
                          ui.theme.accent);
        if (bar.hollow > 0)
            ui.paint.outline(column.cut_bottom(std::max(2.0F, per_game * to_float(bar.hollow))),
                             ui.theme.accent, 0, 2);
        if (bar.solid + bar.hollow > 0)
            ui.paint.text(column.cut_bottom(2.25F * unit), std::to_string(bar.solid + bar.hollow),
                          label);
    }
}

}  // namespace parlour::ui
