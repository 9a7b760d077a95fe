#include "widgets/text.hpp"

namespace parlour::ui {

void wrapped_text(Ui& ui, std::string_view text, const TextStyle& style, float gap_below,
                  Role role) {
    Rect covered = ui.room();
    StyleScope look{ui.paint};
    look.font(style.size, style.weight)
        .colour({ImGuiCol_Text}, style.ink)
        .lengths(ImGuiStyleVar_ItemSpacing, {0, leading});
    ui.paint.fonts().alphabet().request(text);
    for (const std::string_view line : ui.paint.wrap(text, covered.width, style)) {
        if (style.align == Align::Centre) {
            const float spare = covered.width - ui.paint.text_width(line, style.size, style.weight);
            ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ui.paint.pixels(spare / 2));
        }
        ImGui::TextUnformatted(line.data(), line.data() + line.size());
    }
    covered.height = ui.room().y - covered.y;
    ui.paint.add_to_scene(role, covered, text);
    look.lengths(ImGuiStyleVar_ItemSpacing, {0, gap_below});
    ImGui::Spacing();
}

void text_beside_controls(Ui& ui, std::string_view text, const TextStyle& style, float height) {
    const float needed = ui.paint.paragraph_height(text, ui.room().width, style);
    const Rect row = ui.reserve(std::max(height, needed), 0);
    if (!text.empty()) ui.paint.paragraph(row.centred(row.width, needed - leading), text, style);
}

void heading(Ui& ui, std::string_view text) {
    wrapped_text(ui, text, {ui.theme.muted, TextSize::Small, Weight::Bold}, unit - leading);
    ui.set_heading();
}

void muted_text(Ui& ui, std::string_view text) {
    wrapped_text(ui, text, {ui.theme.muted, TextSize::Small}, 2 * unit);
}

void error_text(Ui& ui, std::string_view text) {
    if (!text.empty()) wrapped_text(ui, text, {ui.theme.problem, TextSize::Small});
}

void row_label(Ui& ui, std::string_view label, float width, float height) {
    if (height >= small_control_height) height = ui.tall_enough(height);
    const Rect room = ui.room();
    ui.paint.text({room.x, room.y, width, height}, label,
                  {ui.theme.muted, TextSize::Small, Weight::Bold});
    ImGui::Dummy(ui.in_pixels({width, height}));
    ImGui::SameLine(0, 0);
}

void stat_row(Ui& ui, std::string_view label, std::string_view value) {
    const float width = ui.paint.text_width(value, TextSize::Body, Weight::Bold);
    const TextStyle style{ui.theme.text, TextSize::Small};
    Rect row = ui.reserve(
        std::max(3 * unit, ui.paint.paragraph_height(label, ui.room().width - width - unit, style)),
        0);
    const Rect end = row.cut_right(width, unit);
    ui.paint.text(row, label, style);
    ui.paint.text(end, value, {ui.theme.text, TextSize::Body, Weight::Bold});
}

}  // namespace parlour::ui
