#include "games/colour/view/mixer.hpp"

#include "base/colour_names.hpp"
#include "games/colour/view/slider.hpp"
#include "widgets/controls.hpp"
#include "widgets/icons.hpp"
#include "widgets/text.hpp"

namespace parlour::ui {
namespace {

constexpr int axes = 3;

void draw_advice(Ui& ui, Rect slot, colour::Advice advice) {
    using colour::Direction;
    art::Icon icon =
        advice.direction == Direction::Larger ? art::Icon::ArrowRight : art::Icon::ArrowLeft;
    if (advice.direction == Direction::Keep) icon = art::Icon::Tick;
    const int copies = advice.distance == colour::Distance::ALot ? 2 : 1;
    const Rect row = slot.centred(to_float(copies) * 1.75F * unit, 1.75F * unit);
    for (int copy = 0; copy < copies; ++copy)
        art::draw_icon(ui.paint, row.column(copy, copies, 0), icon, ui.theme.accent);
}

void add_to(Mixer::Events& events, FieldEvent field) {
    events = {events.changed || field.edited, events.entered || field.entered,
              events.left_field || field.left};
}

}  // namespace

Mixer::Events Mixer::draw(Ui& ui, Rect area, const Hints& hints, bool free_play) {
    const ColourModel wanted = free_play ? ui.settings[sliders_setting] : ColourModel::Rgb;
    if (std::exchange(model_, wanted) != wanted) set(colour_);
    const bool in_rgb = model_ == ColourModel::Rgb;
    Events events;
    const float gap = ui.spacing();
    Rect code_area;
    if (!ui.compact()) code_area = area.cut_right(12 * unit, 2 * unit);
    if (ui.compact() && free_play) code_area = area.cut_bottom(control_height, gap);
    const Rect numbers = area.cut_right(6.5F * unit, gap);
    // All the sliders are drawn before the fields, so that Tab goes from one slider to the next.
    for (int axis = 0; axis < axes; ++axis) {
        Rect row = area.row(axis, axes, gap);
        Rect label =
            row.cut_left((ui.compact() ? 5.25F : 10.5F) * unit, ui.compact() ? 0 : unit / 2);
        if (in_rgb && hints.arrows.at(axis))
            draw_advice(ui, label.cut_right(3.5F * unit), *hints.arrows.at(axis));
        ui.paint.text(label,
                      name_of_axis(axis).substr(0, ui.compact() ? 1 : std::string_view::npos),
                      {ui.theme.text, TextSize::Body, Weight::Bold});
        ui.hide_from_mirror();
        Slider slider{{"slider", axis},
                      name_of_axis(axis),
                      positions_.at(axis),
                      axis_maximum(axis),
                      track_colours(axis, hints.live)};
        if (in_rgb && hints.open) slider.open = hints.open->at(axis);
        if (const std::optional<int> value = draw_slider(ui, row, slider)) {
            move_axis(axis, *value);
            numbers_.at(axis).text = std::to_string(*value);
            events.changed = true;
        }
    }
    for (int axis = 0; axis < axes; ++axis)
        draw_number(ui, numbers.row(axis, axes, gap), axis, events);
    if (code_area.width > 0) draw_code(ui, code_area, events);
    if (events.left_field || !ui.typing) {
        colour_before_typing_ = colour_;
        positions_before_typing_ = positions_;
    }
    return events;
}

std::string_view Mixer::name_of_axis(int axis) const {
    constexpr std::array hsv_names{"Hue", "Saturation", "Value"};
    return model_ == ColourModel::Rgb ? name_of(all_channels.at(axis)) : hsv_names.at(axis);
}

int Mixer::axis_maximum(int axis) const {
    if (model_ == ColourModel::Rgb) return 255;
    return axis == 0 ? 360 : 100;
}

std::vector<Rgb> Mixer::track_colours(int axis, bool live) const {
    if (model_ == ColourModel::Rgb) {
        Rgb primary;
        primary[all_channels.at(axis)] = 255;
        return {black, primary};
    }
    if (axis == 1) return {white, live ? to_rgb({positions_[0], 100, 100}) : rgb(0x707070)};
    if (axis == 2) return {black, live ? to_rgb({positions_[0], positions_[1], 100}) : white};
    std::vector<Rgb> rainbow;
    for (int hue = 0; hue <= 360; hue += 60) rainbow.push_back(to_rgb({hue, 100, 100}));
    return rainbow;
}

Result<std::int64_t> Mixer::typed_value(int axis) const {
    return parse_whole(numbers_.at(axis).text, name_of_axis(axis), {0, axis_maximum(axis)});
}

void Mixer::draw_number(Ui& ui, Rect rect, int axis, Events& events) {
    const FieldEvent field = text_field(ui, {"number", axis}, name_of_axis(axis), numbers_.at(axis),
                                        ui.at(rect), {.wrong = !typed_value(axis), .digits = true});
    // Typing "300" passes through 30, which must not stay.
    if (field.edited)
        move_axis(axis,
                  static_cast<int>(typed_value(axis).value_or(positions_before_typing_.at(axis))));
    add_to(events, field);
}

void Mixer::draw_code(Ui& ui, Rect area, Events& events) {
    const Rect place = ui.compact() ? area.cut_right(14 * unit, unit) : area.row(1, axes, unit);
    ui.paint.text(ui.compact() ? area : area.row(0, axes, unit).moved({0, unit}), "Hex or name",
                  {ui.theme.muted, TextSize::Small, Weight::Regular,
                   ui.compact() ? Align::Right : Align::Centre});
    const FieldEvent field =
        text_field(ui, "hex", "Hex", code_, ui.at(place), {.wrong = !parse_colour(code_.text)});
    if (field.edited) {
        const std::string as_typed = code_.text;
        set(parse_colour(code_.text).value_or(colour_before_typing_));
        code_.text = as_typed;
    }
    add_to(events, field);
}

Result<Rgb> Mixer::checked_colour() const {
    for (int axis = 0; axis < axes; ++axis) {
        if (const auto value = typed_value(axis); !value) return fail(value.error());
    }
    return parse_colour(code_.text);
}

void Mixer::set(Rgb colour) {
    const Hsv hsv = to_hsv(colour);
    colour_ = colour;
    code_.text = to_hex(colour);
    positions_ = model_ == ColourModel::Rgb
                     ? std::array<int, axes>{colour.red, colour.green, colour.blue}
                     : std::array{hsv.hue, hsv.saturation, hsv.value};
    for (int axis = 0; axis < axes; ++axis)
        numbers_.at(axis).text = std::to_string(positions_.at(axis));
}

void Mixer::move_axis(int axis, int value) {
    positions_.at(axis) = value;
    if (model_ == ColourModel::Rgb) {
        colour_[all_channels.at(axis)] = static_cast<std::uint8_t>(value);
    } else {
        colour_ = to_rgb({positions_[0], positions_[1], positions_[2]});
    }
    code_.text = to_hex(colour_);
}

void draw_model_switch(Ui& ui) {
    row_label(ui, "Sliders");
    choose(ui, "Sliders", {"RGB", "HSV"}, sliders_setting);
}

}  // namespace parlour::ui
