#pragma once

#include <span>

#include "widgets/ui.hpp"

/// These are Dear ImGui's widgets in Parlour's sizes. Each is drawn at Dear ImGui's cursor, and
/// calls `Ui::register_widget` itself.
namespace parlour::ui {

enum class Look {
    Plain,
    Main,      ///< The button has the accent colour. A screen has at most one.
    Outlined,  ///< The button looks muted, but can still be pressed.
    Disabled,
};

constexpr Look enabled_if(bool enabled, Look look = Look::Plain) {
    return enabled ? look : Look::Disabled;
}

bool button(Ui& ui, Id id, std::string_view label, Extent size = {}, Look look = Look::Plain);

struct TileStyle {
    Ink face{black, 0};
    float radius = corner;
    Keys keys = Keys::SpaceOrEnter;
    bool chosen = false;
};

/// Draws a button with no label, for the caller to draw on.
Interaction tile(Ui& ui, Id id, std::string_view name, Extent size, const TileStyle& style = {});

/// Draws a ring around the ball or coin that fills the square, to show that a hint is about it.
void ring_hinted(const Ui& ui, Rect square, std::string name);

/// Returns true if `on` changed.
bool checkbox(Ui& ui, Id id, std::string_view label, bool& on);
void checkbox(Ui& ui, std::string_view label, const Setting<bool>& setting);

/// Draws a row of radio buttons. `current` is the index of the selected one, or -1. Returns the
/// index that was just picked, if it differs from `current`.
std::optional<int> choose_index(Ui& ui, Id id, std::string_view name,
                                std::span<const std::string_view> labels, int current,
                                Extent size = small_row);

using Labels = std::initializer_list<std::string_view>;

/// Calls `choose_index` for an enumeration whose values are in the order of the labels. Returns
/// true if the value changed.
template <class Enum>
bool choose(Ui& ui, Id id, std::string_view name, Labels labels, Enum& value,
            Extent size = small_row) {
    const auto picked =
        choose_index(ui, id, name, {labels.begin(), labels.size()}, static_cast<int>(value), size);
    if (picked) value = static_cast<Enum>(*picked);
    return picked.has_value();
}

template <class Enum>
bool choose(Ui& ui, std::string_view name, Labels labels, const Setting<Enum>& setting,
            Extent size = small_row) {
    Enum value = ui.settings[setting];
    const bool changed = choose(ui, setting.key, name, labels, value, size);
    ui.settings.set(setting, value);
    return changed;
}

/// Draws a value between a minus and a plus button. Returns the step taken: -1, 0 or 1.
int stepper(Ui& ui, Id id, std::string_view name, std::string_view value, Extent size = small_row);

/// Draws a slider and then its value, filling the line except for `reserved` points. Returns true
/// if the value changed.
bool slider(Ui& ui, Id id, std::string_view name, int& value, Range range, float reserved = 0);
/// Draws the name, and then a `slider`.
bool labelled_slider(Ui& ui, Id id, std::string_view name, int& value, Range range);
/// Adds a slider over a track that the caller draws. The value runs from 0 to `top` across the
/// rectangle, less `margin` at each end.
Interaction invisible_slider(Ui& ui, Id id, std::string_view name, Rect rect, float margin,
                             int& value, int top);
/// Draws Dear ImGui's square of shades beside a bar of hues. It works only with a pointer, so offer
/// sliders too for the keyboard.
void colour_picker(Ui& ui, Id id, std::string_view name, Rgb& colour, float height);
/// Lets the keys change the value of the slider that was just drawn, if it has the focus.
void take_slider_keys(Ui& ui, int& value, Range range);

}  // namespace parlour::ui
