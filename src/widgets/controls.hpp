#pragma once

#include <span>

#include "widgets/ui.hpp"

/// Dear ImGui's widgets in Parlour's sizes, each with its `Ui::register_widget`. They go at Dear
/// ImGui's cursor.
namespace parlour::ui {

enum class Look {
    Plain,
    Main,     ///< In the accent colour. At most one on a screen.
    Resting,  ///< Has nothing to do now, but can be pressed and says why.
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

/// A button with no words, for the caller to draw on.
Interaction tile(Ui& ui, Id id, std::string_view name, Extent size, const TileStyle& style = {});

/// Rings the round thing in a square, which a hint is about.
void ring_hinted(const Ui& ui, Rect square, std::string name);

/// True if it changed.
bool checkbox(Ui& ui, Id id, std::string_view label, bool& on);
void checkbox(Ui& ui, std::string_view label, const Setting<bool>& setting);

/// A row of choices, of which one is on, or none if `current` is -1. Gives the one that was just
/// picked, if it is another.
std::optional<int> choose_index(Ui& ui, Id id, std::string_view name,
                                std::span<const std::string_view> labels, int current,
                                Extent size = small_row);

using Labels = std::initializer_list<std::string_view>;

/// As `choose_index`, for an enumeration whose values follow the labels. True if it changed.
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

/// A value between a minus and a plus button. Gives -1, 0 or 1.
int stepper(Ui& ui, Id id, std::string_view name, std::string_view value, Extent size = small_row);

/// A slider with its value after it, which fills the line but for `reserved` points. True if that
/// changed.
bool slider(Ui& ui, Id id, std::string_view name, int& value, Range range, float reserved = 0);
/// The same, after its name.
bool labelled_slider(Ui& ui, Id id, std::string_view name, int& value, Range range);
/// One that shows nothing, over a track that the caller draws: the value runs from one end of the
/// rectangle to the other, less `margin` at each.
Interaction bare_slider(Ui& ui, Id id, std::string_view name, Rect rect, float margin, int& value,
                        int top);
/// Dear ImGui's square of shades beside a bar of hues, this tall. It is for a pointer, so give the
/// keyboard sliders too.
void colour_picker(Ui& ui, Id id, std::string_view name, Rgb& colour, float height);
/// Moves the last slider by the keys, if it has the focus.
void take_slider_keys(Ui& ui, int& value, Range range);

}  // namespace parlour::ui
