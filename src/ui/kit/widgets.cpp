#include "ui/kit/widgets.hpp"

#include <imgui.h>
#include <imgui_stdlib.h>

#include "platform/imgui_versions.hpp"

namespace parlour::ui {

bool button(Ui& ui, std::string_view label, Rect rect, Look look) {
    const Theme& theme = ui.theme;
    if (look == Look::Disabled) {
        ui.paint.outline(rect, theme.control, corner);
        ui.paint.text(rect, label,
                      {{theme.muted, 0.55F}, TextSize::Body, Weight::Bold, Align::Centre});
        return false;
    }
    const Interaction state = ui.control(label, rect);
    Rgb face = state.hovered ? theme.control_hover : theme.control;
    Rgb ink = look == Look::Resting ? theme.muted : theme.text;
    if (look == Look::Main) {
        face = mix(theme.accent, theme.text, state.hovered ? 0.25F : 0);
        ink = theme.on_accent;
    }
    const Rect pressed = rect.inset(state.held ? 1 : 0);
    if (look == Look::Resting && !state.hovered) {
        ui.paint.outline(pressed, theme.line, corner);
    } else {
        ui.paint.fill(pressed, face, corner);
    }
    ui.paint.text(rect, label, {ink, TextSize::Body, Weight::Bold, Align::Centre});
    return state.clicked;
}

std::optional<int> choose_index(Ui& ui, std::string_view name, Rect rect,
                                std::span<const std::string_view> labels, int current) {
    const auto count = static_cast<int>(labels.size());
    int picked = current;
    if (ui.stop(name, rect) && ui.focus.visible()) {
        ui.focus_ring(rect);
        if (ui.take(Key::Left)) picked = std::max(0, current - 1);
        if (ui.take(Key::Right)) picked = std::min(count - 1, current + 1);
        if (ui.take(Key::Space) || ui.take(Key::Enter)) picked = (current + 1) % count;
    }

    ui.paint.fill(rect, ui.theme.control, corner);
    Rect rest = rect.inset(2);
    const auto width_of = [&](std::string_view label) {
        return ui.paint.text_width(label, TextSize::Small, Weight::Bold);
    };
    float spare = rest.width;
    for (const std::string_view label : labels) spare -= width_of(label);
    for (int index = 0; index < count; ++index) {
        const Rect part = rest.cut_left(width_of(labels[index]) + spare / real(count));
        const Interaction state = ui.touch(fmt::format("{}: {}", name, labels[index]), part);
        if (state.clicked) picked = index;
        const bool on = index == current;
        if (on || state.hovered)
            ui.paint.fill(part, on ? ui.theme.text : ui.theme.control_hover, corner - 2);
        ui.paint.text(part, labels[index],
                      {on ? ui.theme.background : ui.theme.text, TextSize::Small, Weight::Bold,
                       Align::Centre});
    }
    return picked == current ? std::nullopt : std::optional{picked};
}

void toggle(Ui& ui, std::string_view label, Rect rect, bool& on) {
    const Interaction state = ui.control(label, rect);
    if (state.clicked) on = !on;
    const Rect track = rect.cut_right(4.5F * unit, unit).centred(4.5F * unit, 2.5F * unit);
    const float position = ui.motion.glide(label, on ? 1 : 0);
    const Rgb off_colour = mix(ui.theme.line, ui.theme.muted, state.hovered ? 0.8F : 0.4F);
    const float radius = track.height / 2;
    ui.paint.fill(track, mix(off_colour, ui.theme.accent, position), radius);
    ui.paint.disc(track.inset(radius, 0).at(position, 0.5F), radius - 3, ui.theme.panel);
    ui.paint.text(rect, label, {ui.theme.text, TextSize::Small});
}

int stepper(Ui& ui, std::string_view name, Rect rect, std::string_view value) {
    int step = 0;
    if (ui.stop(name, rect) && ui.focus.visible()) {
        ui.focus_ring(rect);
        if (ui.take(Key::Left) || ui.take(Key::Minus)) step = -1;
        if (ui.take(Key::Right) || ui.take(Key::Plus)) step = 1;
    }
    const auto end = [&](Rect face, std::string_view sign, int change) {
        const Interaction state = ui.touch(fmt::format("{}: {}", name, sign), face);
        ui.paint.fill(face.inset(state.held ? 1 : 0),
                      state.hovered ? ui.theme.control_hover : ui.theme.control, corner);
        ui.paint.text(face, sign, {ui.theme.text, TextSize::Body, Weight::Bold, Align::Centre});
        if (state.clicked) step = change;
    };
    end(rect.cut_left(rect.height), "−", -1);
    end(rect.cut_right(rect.height), "+", 1);
    ui.paint.text(rect, value, {ui.theme.text, TextSize::Body, Weight::Bold, Align::Centre});
    return step;
}

FieldEvent text_field(Ui& ui, std::string_view name, Rect rect, std::string& text,
                      FieldStyle style) {
    ui.paint.note(Scene::Kind::Control, rect, name);
    ui.paint.note(Scene::Kind::Area, rect, fmt::format("{} = {}", name, text));
    ui.paint.fill(rect, mix(ui.theme.background, ui.theme.panel, 0.5F), corner);
    ui.stop(name, rect);

    const Rect pixels = ui.paint.to_pixels(rect);
    Fonts& fonts = ui.paint.fonts();
    fonts.alphabet().note(text);
    ImGui::PushID(name.data(), name.data() + name.size());
    platform::imgui::push_font(fonts.get(TextSize::Body, Weight::Regular),
                               fonts.pixel_height(TextSize::Body));
    ImGui::PushStyleVar(
        ImGuiStyleVar_FramePadding,
        ImVec2{unit * fonts.scale(),
               std::floor((pixels.height - fonts.pixel_height(TextSize::Body)) / 2)});
    ImGui::SetCursorScreenPos({pixels.x, pixels.y});
    ImGui::SetNextItemWidth(pixels.width);
    if (ui.focus.just_reached(name)) platform::imgui::focus_next_field();
    const std::string before = text;
    const bool was_typing = platform::Gui::typing();
    const bool entered = ImGui::InputTextWithHint(
        "##field", std::string{style.example}.c_str(), &text,
        ImGuiInputTextFlags_AutoSelectAll | ImGuiInputTextFlags_EnterReturnsTrue);
    ImGui::PopStyleVar();
    ImGui::PopFont();
    ImGui::PopID();

    const bool active = ImGui::IsItemActive();
    if (active && !ui.focus.holds(name)) ui.focus.move_to(name, Focus::By::Pointer);
    // After Enter or Esc the field keeps the focus, and Space goes back into it.
    if (!was_typing && ui.focus.shows(name) && ui.take(Key::Space))
        ui.focus.move_to(name, Focus::By::Keyboard);

    if (entered && style.wrong) ui.focus.move_to(name, Focus::By::Keyboard);

    const bool lit = active || ui.focus.shows(name);
    const Rgb edge = style.wrong ? ui.theme.problem : lit ? ui.theme.accent : ui.theme.line;
    ui.paint.outline(rect, edge, corner, lit || style.wrong ? 2 : 1);
    return {text != before, entered, ImGui::IsItemDeactivated()};
}

FieldEvent number_field(Ui& ui, std::string_view name, Rect rect, std::string& text, Range range,
                        FieldStyle style) {
    const Rect arrows = rect.cut_right(3 * unit, 2);
    FieldEvent event = text_field(ui, name, rect, text, style);
    for (const int step : {1, -1}) {
        const Rect face = arrows.row(step > 0 ? 0 : 1, 2, 2);
        const Interaction state = ui.touch(fmt::format("{}: {}", name, step > 0 ? "+" : "−"), face);
        ui.paint.fill(face, state.hovered ? ui.theme.control_hover : ui.theme.control, corner / 2);
        const Point tip = face.centre() - Point{0, 2 * real(step)};
        ui.paint.line({tip + Point{-4, 4 * real(step)}, tip, tip + Point{4, 4 * real(step)}},
                      ui.theme.text, 1.5F);
        if (!state.clicked) continue;
        const auto next =
            parse_whole(text, name, range).map([&](std::int64_t number) { return number + step; });
        text = std::to_string(std::clamp(next.value_or(range.low), range.low, range.high));
        event.edited = true;
    }
    return event;
}

Rect card(Ui& ui, Rect rect, std::string_view title) {
    ui.paint.fill(rect, ui.theme.panel, corner);
    Rect inside = rect.inset(2 * unit, 1.5F * unit);
    ui.paint.text(inside.cut_top(2.5F * unit, unit), title,
                  {ui.theme.text, TextSize::Body, Weight::Bold});
    return inside;
}

Rect labelled_row(Ui& ui, Rect& column, std::string_view label) {
    Rect row = column.cut_top(small_control_height, unit);
    ui.paint.text(row.cut_left(7 * unit), label, {ui.theme.muted, TextSize::Small, Weight::Bold});
    return row;
}

void heading(Ui& ui, Rect& column, std::string_view text) {
    ui.paint.text(column.cut_top(2 * unit, unit), text,
                  {ui.theme.muted, TextSize::Small, Weight::Bold});
}

void remark(Ui& ui, Rect& column, std::string_view text) {
    prose(ui, column, text, {ui.theme.muted, TextSize::Small}, 2 * unit);
}

void prose(Ui& ui, Rect& column, std::string_view text, const TextStyle& style, float gap) {
    ui.paint.paragraph(column.cut_top(ui.paint.paragraph_height(text, column.width, style), gap),
                       text, style);
}

void figure(Ui& ui, Rect& column, std::string_view label, std::string_view value) {
    Rect row = column.cut_top(3 * unit);
    const float width = ui.paint.text_width(value, TextSize::Body, Weight::Bold);
    ui.paint.text(row.cut_right(width, unit), value, {ui.theme.text, TextSize::Body, Weight::Bold});
    ui.paint.text(row, label, {ui.theme.text, TextSize::Small});
}

}  // namespace parlour::ui
