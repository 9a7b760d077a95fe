#pragma once

#include <initializer_list>
#include <span>
#include <string>

#include "ui/kit/ui.hpp"

namespace parlour::ui {

enum class Look {
    Plain,
    Main,     ///< In the accent colour. At most one on a screen.
    Resting,  ///< Has nothing to do now, but can be pressed and says why.
    Disabled,
};

bool button(Ui& ui, std::string_view label, Rect rect, Look look = Look::Plain);

/// A row of choices, of which one is on, or none if `current` is -1. Gives the one that was just
/// picked, if it is another.
std::optional<int> choose_index(Ui& ui, std::string_view name, Rect rect,
                                std::span<const std::string_view> labels, int current);

/// As `choose_index`, for an enumeration whose values follow the labels. True if it changed.
template <class Enum>
bool choose(Ui& ui, std::string_view name, Rect rect,
            std::initializer_list<std::string_view> labels, Enum& value) {
    const auto picked =
        choose_index(ui, name, rect, {labels.begin(), labels.size()}, static_cast<int>(value));
    if (picked) value = static_cast<Enum>(*picked);
    return picked.has_value();
}

/// A labelled on-off switch.
void toggle(Ui& ui, std::string_view label, Rect rect, bool& on);

/// A value between a minus and a plus button. Gives -1, 0 or 1.
int stepper(Ui& ui, std::string_view name, Rect rect, std::string_view value);

struct FieldEvent {
    bool edited = false;
    bool entered = false;  ///< Enter was pressed.
    bool left = false;     ///< Typing ended, in any way.
};

struct FieldStyle {
    std::string_view example;  ///< Shown while the field is empty.
    bool wrong = false;
};

FieldEvent text_field(Ui& ui, std::string_view name, Rect rect, std::string& text,
                      FieldStyle style = {});

/// A text field for a whole number, with arrows to click for those who cannot type.
FieldEvent number_field(Ui& ui, std::string_view name, Rect rect, std::string& text, Range range,
                        FieldStyle style = {});

/// Fills a rectangle with a titled card, and gives the room under the title.
Rect card(Ui& ui, Rect rect, std::string_view title);

/// These cut themselves from the top of a column.
void heading(Ui& ui, Rect& column, std::string_view text);
void remark(Ui& ui, Rect& column, std::string_view text);
void prose(Ui& ui, Rect& column, std::string_view text, const TextStyle& style, float gap = unit);
/// A label, and beside it the room for a small control.
Rect labelled_row(Ui& ui, Rect& column, std::string_view label);
/// A label on the left and a value on the right.
void figure(Ui& ui, Rect& column, std::string_view label, std::string_view value);

}  // namespace parlour::ui
