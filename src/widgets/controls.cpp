#include "widgets/controls.hpp"

#include <algorithm>

#include "platform/imgui_versions.hpp"
#include "widgets/icons.hpp"
#include "widgets/text.hpp"

namespace parlour::ui {
namespace {

constexpr Ink no_ink{black, 0};

/// Draws and registers a Dear ImGui button in the current style.
Interaction imgui_button(Ui& ui, Id id, std::string_view label, Extent size, Role role,
                         std::string_view name, ItemState state, Keys keys, float radius = corner) {
    const IdScope scope{id};
    StyleScope style{ui.paint};
    style.lengths(ImGuiStyleVar_FramePadding, {}).length(ImGuiStyleVar_FrameRounding, radius);
    const std::string words = label_only(label);
    const ImVec2 pixels = ui.in_pixels({size.width, ui.tall_enough(size.height)});
    const auto spare = [&] {
        return pixels.x - ImGui::CalcTextSize(words.c_str(), nullptr, true).x;
    };
    if (ui.compact() && spare() < ui.paint.pixels(unit)) style.font(TextSize::Small, Weight::Bold);
    state.truncated = spare() < -1;
    ImGui::BeginDisabled(state.disabled);
    const bool clicked = ImGui::Button(words.c_str(), pixels);
    ImGui::EndDisabled();
    Interaction item = ui.register_widget(role, name, std::move(state), keys, radius);
    item.clicked |= clicked;
    return item;
}

/// Returns the rectangle for a row of buttons that share one Tab stop. Call `end_row` after them.
Rect begin_row(const Ui& ui, Extent size) {
    const Rect room = ui.room();
    return {room.x, room.y, ui.in_pixels(size).x / ui.paint.scale(), ui.tall_enough(size.height)};
}

void end_row(const Ui& ui, Rect row) { ImGui::Dummy(ui.in_pixels(ui.at(row))); }

/// Draws a checkbox that a finger can hit, and returns true if it was clicked. Dear ImGui's
/// checkbox is only as tall as its box, and its label cannot wrap.
bool touch_checkbox(Ui& ui, Id id, std::string_view label, bool on) {
    StyleScope style{ui.paint};
    style.colour({ImGuiCol_Button}, no_ink).lengths(ImGuiStyleVar_ItemSpacing, {});
    const Interaction row =
        imgui_button(ui, id, "", {}, Role::Checkbox, label, {.checked = on}, Keys::SpaceOrEnter);
    Rect rest = row.rect;
    const Rect box = rest.cut_left(checkbox_size + 4, unit).square();
    if (on) {
        ui.paint.fill(box, ui.theme.accent, corner / 2);
        art::draw_icon(ui.paint, box.inset(3), art::Icon::Tick, ui.theme.on_accent);
    } else {
        ui.paint.outline(box, ui.theme.muted, corner / 2, 1.5F);
    }
    ui.paint.text(rest, label, {ui.theme.text, TextSize::Small});
    return row.clicked;
}

/// Passes the last slider's range to the mirror, and takes any new value that the mirror sent.
void mirror_slider(Ui& ui, int& value, Range range) {
    if (ItemState* state = ui.mirror_state()) state->range = range;
    if (ui.has_control_event(ControlEvent::Kind::Edit, platform::imgui::last_item_id()))
        value = static_cast<int>(parse_whole(ui.control_event->text, "", range).value_or(value));
}

}  // namespace

bool button(Ui& ui, Id id, std::string_view label, Extent size, Look look) {
    const Theme& theme = ui.theme;
    StyleScope style{ui.paint};
    style.font(TextSize::Body, Weight::Bold);
    if (look == Look::Main) {
        style.colour({ImGuiCol_Button}, theme.accent).colour({ImGuiCol_Text}, theme.on_accent);
        style.colour({ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive},
                     mix(theme.accent, theme.text, 0.25F));
    } else if (look != Look::Plain) {
        style.colour({ImGuiCol_Button}, no_ink).colour({ImGuiCol_Text}, theme.muted);
        style.length(ImGuiStyleVar_FrameBorderSize, 1);
    }
    return imgui_button(ui, id, label, size, Role::Button, label,
                        {.disabled = look == Look::Disabled}, Keys::SpaceOrEnter)
        .clicked;
}

Interaction tile(Ui& ui, Id id, std::string_view name, Extent size, const TileStyle& style) {
    StyleScope scope{ui.paint};
    scope.colour({ImGuiCol_Button}, style.face);
    if (style.face.opacity == 0 || style.face.colour != ui.theme.control)
        scope.colour({ImGuiCol_ButtonHovered}, ui.theme.control);
    return imgui_button(ui, id, "", size, Role::Button, name, {.checked = style.chosen}, style.keys,
                        style.radius);
}

void ring_hinted(const Ui& ui, Rect square, std::string name) {
    // The dark edge makes the ring show on a yellow ball or a brass coin.
    ui.paint.circle(square.centre(), square.width / 2 + 3, black, 7);
    ui.paint.circle(square.centre(), square.width / 2 + 3, dark_theme.star, 4);
    ui.paint.add_to_scene(Role::Area, square, "Hinted", {std::move(name)});
}

bool checkbox(Ui& ui, Id id, std::string_view label, bool& on) {
    const bool before = on;
    if (ui.compact()) return (on = on != touch_checkbox(ui, id, label, on)) != before;
    const IdScope scope{id};
    StyleScope style{ui.paint};
    style.font(TextSize::Small)
        .frame_height(checkbox_size)
        .length(ImGuiStyleVar_FrameRounding, corner / 2);
    style.length(ImGuiStyleVar_FrameBorderSize, on ? 0 : 1)
        .colour({ImGuiCol_Border}, {ui.theme.muted, 0.6F});
    if (on) {
        style.colour({ImGuiCol_FrameBg, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive},
                     ui.theme.accent);
        style.colour({ImGuiCol_CheckMark}, ui.theme.on_accent);
    }
    const float room = ImGui::GetContentRegionAvail().x;
    ImGui::Checkbox(label_only(label).c_str(), &on);
    const ItemState state{.checked = on, .truncated = ImGui::GetItemRectSize().x > room + 1};
    if (ui.register_widget(Role::Checkbox, label, state, Keys::SpaceOrEnter, corner / 2).clicked)
        on = !on;
    return on != before;
}

void checkbox(Ui& ui, std::string_view label, const Setting<bool>& setting) {
    if (bool on = ui.settings[setting]; checkbox(ui, setting.key, label, on))
        ui.settings.set(setting, on);
}

std::optional<int> choose_index(Ui& ui, Id id, std::string_view name,
                                std::span<const std::string_view> labels, int current,
                                Extent size) {
    Rect row = begin_row(ui, size);
    const auto count = static_cast<int>(labels.size());
    const auto width_of = [&](std::string_view label) {
        const float width = ui.paint.text_width(label, TextSize::Small, Weight::Bold);
        return ui.compact() ? std::max(width + unit, control_height) : width;
    };
    const auto width_from = [&](int first, int most) {
        float width = 0;
        for (const std::string_view label : labels.subspan(first, std::min(most, count - first)))
            width += width_of(label);
        return width;
    };
    const int lines = ui.compact() && width_from(0, count) > row.width ? 2 : 1;
    const int in_line = (count + lines - 1) / lines;
    row.height *= to_float(lines);
    int picked = current;
    if (ui.group_stop(id, name, row) && ui.focus.visible()) {
        ui.focus_ring(row);
        if (ui.take(Key::Left)) picked = std::max(0, current - 1);
        if (ui.take(Key::Right)) picked = std::min(count - 1, current + 1);
        if (ui.take(Key::Space) || ui.take(Key::Enter)) picked = (current + 1) % count;
    }
    ui.paint.fill(row, ui.theme.control, corner);
    Rect rest;
    float spare = 0;
    for (int index = 0; index < count; ++index) {
        if (index % in_line == 0) {
            rest = row.inset(ui.compact() ? 0 : 2).row(index / in_line, lines, 0);
            spare = (rest.width - width_from(index, in_line)) /
                    to_float(std::min(in_line, count - index));
        }
        const IdScope scope{id};
        StyleScope style{ui.paint};
        style.font(TextSize::Small, Weight::Bold).colour({ImGuiCol_Button}, no_ink);
        if (index == current) {
            style.colour({ImGuiCol_Button, ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive},
                         ui.theme.text);
            style.colour({ImGuiCol_Text}, ui.theme.background);
        }
        const Extent part = ui.at(rest.cut_left(width_of(labels[index]) + spare));
        if (imgui_button(ui, {"choice", index}, labels[index], part, Role::Radio,
                         fmt::format("{}: {}", name, labels[index]),
                         {.checked = index == current, .current = index == current}, Keys::None,
                         corner - 2)
                .clicked)
            picked = index;
    }
    end_row(ui, row);
    return picked == current ? std::nullopt : std::optional{picked};
}

int stepper(Ui& ui, Id id, std::string_view name, std::string_view value, Extent size) {
    const Rect row = begin_row(ui, size);
    int step = 0;
    if (ui.group_stop(id, name, row) && ui.focus.visible()) {
        ui.focus_ring(row);
        if (ui.take(Key::Left) || ui.take(Key::Minus)) step = -1;
        if (ui.take(Key::Right) || ui.take(Key::Plus)) step = 1;
    }
    const IdScope scope{id};
    StyleScope style{ui.paint};
    style.font(TextSize::Body, Weight::Bold);
    const auto pressed = [&](Id end, std::string_view sign, Rect face) {
        return imgui_button(ui, end, sign, ui.at(face), Role::Button,
                            fmt::format("{}: {}", name, sign), {}, Keys::None)
            .clicked;
    };
    Rect middle = row;
    if (pressed("less", "−", middle.cut_left(row.height))) step = -1;
    if (pressed("more", "+", middle.cut_right(row.height))) step = 1;
    ui.paint.text(middle, value, {ui.theme.text, TextSize::Body, Weight::Bold, Align::Centre});
    end_row(ui, row);
    return step;
}

void take_slider_keys(Ui& ui, int& value, Range range) {
    const ImGuiID id = platform::imgui::last_item_id();
    if (!ui.focus.holds(id) || !ui.key) return;
    constexpr int leap = 16;
    std::int64_t wanted = value;
    if (const auto arrow = ui.take_arrow()) wanted += static_cast<int>(arrow->x - arrow->y);
    if (ui.take({.key = Key::Right, .shift = true}) || ui.take(Key::PageUp)) wanted += leap;
    if (ui.take({.key = Key::Left, .shift = true}) || ui.take(Key::PageDown)) wanted -= leap;
    if (ui.take(Key::End)) wanted = range.high;
    if (ui.take(Key::Home)) wanted = range.low;
    if (ui.key) return;
    value = static_cast<int>(std::clamp(wanted, range.low, range.high));
    ui.focus.move_to(id, Focus::By::Keyboard);
}

bool slider(Ui& ui, Id id, std::string_view name, int& value, Range range, float reserved) {
    const int before = value;
    const IdScope scope{id};
    StyleScope style{ui.paint};
    style.length(ImGuiStyleVar_FrameRounding, corner / 2);
    if (ui.compact())
        style.frame_height(control_height).length(ImGuiStyleVar_GrabMinSize, 2.5F * unit);
    const TextStyle digits{ui.theme.text, TextSize::Small, Weight::Bold, Align::Right};
    const float figure = ui.paint.text_width(
        std::string(std::max<std::size_t>(std::to_string(range.high).size(), 3), '0'), digits.size,
        digits.weight);
    ImGui::SetNextItemWidth(ui.in_pixels({-reserved - figure - unit}).x);
    ImGui::SliderInt("###item", &value, static_cast<int>(range.low), static_cast<int>(range.high),
                     "", ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat);
    const Rect track = ui.register_widget(Role::Slider, fmt::format("{} slider", name),
                                          {std::to_string(value)}, Keys::Stop, corner / 2)
                           .rect;
    mirror_slider(ui, value, range);
    take_slider_keys(ui, value, range);
    ImGui::SameLine(0, 0);
    const Rect place = ui.room().cut_left(figure + unit).cut_top(track.height);
    ui.paint.text(place.inset(2, 0), std::to_string(value), digits);
    ui.hide_from_mirror();
    ImGui::Dummy(ui.in_pixels({place.width, place.height}));
    return value != before;
}

bool labelled_slider(Ui& ui, Id id, std::string_view name, int& value, Range range) {
    row_label(ui, name, 7 * unit, ui.tall_enough(ImGui::GetFrameHeight() / ui.paint.scale()));
    return slider(ui, id, name, value, range);
}

void colour_picker(Ui& ui, Id id, std::string_view name, Rgb& colour, float height) {
    constexpr float bar = 4 * unit;
    const IdScope scope{id};
    StyleScope style{ui.paint};
    // The bar is as wide as a frame is tall.
    style.frame_height(bar).lengths(ImGuiStyleVar_ItemInnerSpacing, {unit, unit});
    const Rect room = ui.room().cut_top(height);
    const float side = std::min(height, room.width - bar - unit);
    const Rect place = room.centred(side + unit + bar, side);
    ImGui::SetNextItemWidth(ui.in_pixels(ui.at(place)).x);
    std::array levels{to_float(colour.red) / 255, to_float(colour.green) / 255,
                      to_float(colour.blue) / 255};
    if (ImGui::ColorPicker3("###item", levels.data(),
                            ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_NoSidePreview |
                                ImGuiColorEditFlags_NoOptions | ImGuiColorEditFlags_NoLabel |
                                ImGuiColorEditFlags_PickerHueBar)) {
        const auto byte = [](float level) {
            return static_cast<std::uint8_t>(std::lround(level * 255));
        };
        colour = {byte(levels[0]), byte(levels[1]), byte(levels[2])};
    }
    ui.paint.add_to_scene(Role::Area, place, name, {.draggable = true});
}

Interaction invisible_slider(Ui& ui, Id id, std::string_view name, Rect rect, float margin,
                             int& value, int top) {
    const IdScope scope{id};
    StyleScope style{ui.paint};
    style.colour({ImGuiCol_FrameBg, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive,
                  ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive},
                 no_ink);
    // Dear ImGui keeps the grab's centre half the grab's size, plus two pixels, from each end. This
    // is a float slider because an integer slider widens its grab when the range is small.
    style.frame_height(rect.height)
        .length(ImGuiStyleVar_GrabMinSize, 2 * margin - 4 / ui.paint.scale());
    ImGui::SetNextItemWidth(ui.in_pixels(ui.at(rect)).x);
    float place = to_float(value);
    if (ImGui::SliderFloat("###item", &place, 0, to_float(top), "",
                           ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat))
        value = static_cast<int>(std::lround(place));
    const Interaction item = ui.register_widget(Role::Slider, name, {std::to_string(value)});
    mirror_slider(ui, value, {0, top});
    return item;
}

}  // namespace parlour::ui
