#include "view/step_through.hpp"

namespace parlour::ui {
namespace {

/// The newest value has first claim on the room. One that does not fit ends in "…".
void draw_values(const Ui& ui, Rect area, const std::vector<std::string>& values, TextSize size) {
    const float pitch = line_height(size) + leading;
    const auto style_of = [&](std::size_t index) {
        return TextStyle{index + 1 == values.size() ? ui.theme.accent : ui.theme.text, size,
                         Weight::Bold};
    };
    auto spare = static_cast<std::size_t>(std::max(area.height / pitch, 1.0F));
    std::vector<std::string> shown(values.size());
    for (std::size_t index = values.size(); index-- > 0 && spare > 0;) {
        const auto lines = ui.paint.wrap(values[index], area.width - 2 * unit, style_of(index));
        // Where there is plenty of room, the earlier values keep equal shares of it.
        const std::size_t share = spare > 4 * index ? (spare + index) / (index + 1) : spare;
        const std::size_t taken = std::min(lines.size(), share);
        const std::string_view last = lines[taken - 1];
        shown[index].assign(lines.front().begin(), last.end());
        if (taken < lines.size()) shown[index] += " …";
        spare -= taken;
    }
    for (std::size_t index = 0; index < shown.size(); ++index) {
        if (shown[index].empty()) continue;
        const float height = ui.paint.paragraph_height(shown[index], area.width, style_of(index));
        ui.paint.paragraph(area.cut_top(height), shown[index], style_of(index));
    }
}

}  // namespace

Help StepThrough::help() const {
    Help help = Review::help();
    help.rules = {"The lit line is the one that has just run.",
                  "Step with the arrows or a presenter's clicker, or press play.",
                  "Drag along the timeline to jump."};
    return help;
}

void StepThrough::draw_step(Ui& ui, Rect area) {
    const Moment now = moment();
    const auto count = static_cast<int>(now.lines.size());
    const bool beside = area.width > 60 * unit && (has_values() || area.height < 46 * unit);
    const bool large = area.height >= (has_values() ? 56 : 64) * unit && area.width >= 60 * unit;
    const float value_rows = has_values() ? 3 : 0;
    const float pitch =
        std::min(large ? 2.875F * unit : 2.25F * unit,
                 area.height * (beside ? 0.95F : 0.55F) / (to_float(count) + value_rows + 2));
    const float gap = ui.spacing();
    Rect code = beside ? area.cut_left(area.width * 0.48F, gap)
                       : area.cut_top(pitch * (to_float(count) + value_rows + 1.5F) + gap, gap);
    ui.paint.fill(code, ui.theme.panel, corner);
    code = code.inset(gap, gap / 2);

    // A line of code must not wrap, so it is drawn with `stamp`, which shrinks text to fit.
    const auto write = [&](Rect row, std::string_view text, Rgb ink) {
        const float height =
            std::min(row.height, line_height(large ? TextSize::Body : TextSize::Small));
        const float natural = ui.paint.text_width(text, TextSize::Body, Weight::Bold) * height /
                              line_height(TextSize::Body);
        const Rect place = row.cut_left(std::min(row.width, natural + 1));
        ui.paint.scaled_text(place.centred(place.width, height), text, ink);
    };
    for (int index = 0; index < count; ++index) {
        Rect row = code.cut_top(pitch);
        const std::string_view line = now.lines[index];
        const std::size_t indent = line.find_first_not_of(' ');
        if (index == now.current_line) ui.paint.fill(row, ui.theme.accent, corner / 2);
        ui.paint.add_to_scene(Role::Area, row,
                              index == now.current_line ? "Current line" : line.substr(indent),
                              {std::string{index == now.current_line ? line.substr(indent) : ""}});
        row.cut_left(unit / 2 + pitch * 0.8F * to_float(indent));
        write(row, line.substr(indent),
              index == now.current_line ? ui.theme.on_accent : ui.theme.text);
    }
    code.cut_top(pitch * 0.2F);
    ui.paint.fill(code.cut_top(1, pitch * 0.2F), ui.theme.line);
    const Rect call = code.cut_top(pitch).inset(unit / 2, 0);
    const std::string call_text =
        now.result.empty() ? now.call : fmt::format("{}  →  {}", now.call, now.result);
    ui.paint.add_to_scene(Role::Area, call, "Call", {call_text});
    write(call, call_text, now.result.empty() ? ui.theme.text : ui.theme.accent);
    draw_values(ui, code.inset(unit / 2, 0), now.values, large ? TextSize::Body : TextSize::Small);

    ui.paint.fill(area, ui.theme.panel, corner);
    draw_picture(ui, area.inset(gap));
}

}  // namespace parlour::ui
