#include "view/workbench.hpp"

#include <fmt/ranges.h>
#include <algorithm>

#include "base/text.hpp"

namespace parlour::ui {

Extent bench_row(Ui& ui, std::string_view label) {
    if (ui.compact()) {
        heading(ui, label);
        return {};
    }
    constexpr float height = 3.25F * unit;
    row_label(ui, label, 9 * unit, height);
    return {0, height};
}

bool bench_slider(Ui& ui, Id id, std::string_view label, int& value, Range range) {
    const int before = value;
    const Extent row = bench_row(ui, label);
    slider(ui, id, label, value, range, 2 * (row.height + unit / 2));
    // A slider with many values cannot be dragged to each one, so it has − and + buttons.
    const IdScope scope{id};
    for (const auto& [step, sign] : {std::pair{-1, "−"}, {1, "+"}}) {
        ImGui::SameLine(0, ui.paint.pixels(unit / 2));
        const Interaction nudge =
            tile(ui, {"nudge", step}, fmt::format("{}: {}", label, sign), {row.height, row.height},
                 {ui.theme.control, corner / 2, Keys::None});
        ui.paint.text(nudge.rect, sign,
                      {ui.theme.text, TextSize::Small, Weight::Bold, Align::Centre});
        if (nudge.clicked && range.contains(value + step)) value += step;
    }
    return value != before;
}

void bench_plot(Ui& ui, Id id, const Plot& plot) {
    if (plot.values.empty()) return;
    const auto count = static_cast<int>(plot.values.size());
    std::vector<float> shown = plot.values;
    if (plot.withheld < count) shown.at(plot.withheld) = 0;
    const float top = std::max(plot.top, std::ranges::max(shown));
    const TextStyle small{ui.theme.muted, TextSize::Small};
    Rect title = ui.reserve(ui.compact() ? 4.5F * unit : 2 * unit, unit / 2);
    const std::string scale = top > 0 ? "up to " + group_digits(std::llround(top)) : "";
    ui.paint.text(title.cut_right(ui.paint.text_width(scale, small.size), unit / 2), scale, small);
    ui.paint.text(title, plot.title, {ui.theme.text, TextSize::Small, Weight::Bold});

    const IdScope scope{id};
    StyleScope style{ui.paint};
    style.lengths(ImGuiStyleVar_FramePadding, {})
        .lengths(ImGuiStyleVar_ItemSpacing, {})
        .length(ImGuiStyleVar_FrameRounding, 0);
    style.colour({ImGuiCol_FrameBg}, ui.theme.panel);
    // Disabling the histogram suppresses Dear ImGui's tooltip, so that Parlour can show its own.
    style.length(ImGuiStyleVar_DisabledAlpha, 1 / ui.paint.scale());
    ImGui::BeginDisabled();
    ImGui::PlotHistogram("###item", shown.data(), count, 0, nullptr, 0, std::max(top, 1.0F),
                         ui.in_pixels({0, 7 * unit}));
    ImGui::EndDisabled();
    const Rect bars = ui.register_widget(Role::Area, plot.title,
                                         {fmt::format("{}", fmt::join(shown, " "))}, Keys::None)
                          .rect;
    const TextStyle centred{ui.theme.muted, TextSize::Small, Weight::Regular, Align::Centre};
    if (top == 0) {
        ui.paint.text(bars, "Nothing, anywhere in this range", centred);
    } else if (plot.withheld < count) {
        ui.paint.scaled_text(
            bars.column(plot.withheld, count, 0).cut_top(2 * unit).centred(2 * unit, 2 * unit), "?",
            ui.theme.text);
    }
    if (ImGui::IsWindowHovered() && bars.contains(ui.pointer())) {
        const int bar = std::min(
            count - 1, static_cast<int>((ui.pointer().x - bars.x) / bars.width * to_float(count)));
        ui.tip(bars.column(bar, count, 0),
               fmt::format("{} at {}",
                           bar == plot.withheld ? "Hidden" : fmt::format("{}", shown[bar]), bar));
    }

    const Rect axis = ui.reserve(3 * unit, unit).inset(0, 2).moved({0, unit / 2});
    const Point tip = bars.at((to_float(plot.current_bar) + 0.5F) / to_float(count), 1);
    if (plot.current_bar < count)
        ui.paint.shape({tip, tip + Point{5, 7}, tip + Point{-5, 7}}, ui.theme.text);
    ui.paint.text(axis, "0", small);
    ui.paint.text(axis, plot.x_label, centred);
    ui.paint.text(axis, group_digits(count - 1),
                  {ui.theme.muted, TextSize::Small, Weight::Regular, Align::Right});
}

Result<GameRecord> unless_it_counts(GameRecord game, const saves::GameLog& log) {
    for (const GameRecord* other : {log.current(game.kind), log.previous(game.kind)}) {
        if (other && other->counts_once() && !other->finished() && other->code == game.code)
            return fail("This is the {}puzzle that you are playing. Change something first.",
                        other->from<origin::Day>() ? "daily " : "");
    }
    return game;
}

}  // namespace parlour::ui
