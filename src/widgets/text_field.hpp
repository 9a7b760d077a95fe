#pragma once

#include "widgets/controls.hpp"

namespace parlour::ui {

struct TextField {
    std::string text;
    /// The one way to give a field the keyboard. It is cleared once that is done.
    bool wants_keyboard = false;
    bool too_long = false;  ///< The last edit was turned away.
};

struct FieldEvent {
    bool edited = false;
    bool entered = false;  ///< Enter was pressed.
    bool left = false;     ///< Typing ended, in any way.
};

struct FieldStyle {
    std::string_view example;  ///< Shown while the field is empty.
    bool wrong = false;
    TextSize size = TextSize::Body;
    /// In characters. The usual limit is room for the longest code or list of coins.
    std::size_t longest = 10'000;
    bool digits = false;  ///< Asks a phone for its keypad.
};

FieldEvent text_field(Ui& ui, Id id, std::string_view name, TextField& field, Extent size = {},
                      FieldStyle style = {});

/// The button beside a text field, which does what Enter does there.
struct FieldButton {
    std::string_view label;
    Look look = Look::Plain;
    /// If this is set, neither the button nor Enter submits a blank field.
    bool needs_text = true;
    Extent size{dialog_button_width};
};

struct Submit {
    bool edited = false;
    bool by_enter = false;
    bool by_button = false;

    explicit operator bool() const { return by_enter || by_button; }
};

/// Draws a text field that fills the line, but for a button at its end. The result is true if the
/// text was submitted.
Submit field_with_button(Ui& ui, Id id, std::string_view name, TextField& field,
                         const FieldButton& submit, FieldStyle style = {});

/// A text field for a whole number, with arrows to click for those who cannot type.
FieldEvent number_field(Ui& ui, Id id, std::string_view name, TextField& field, Range range,
                        Rect rect, FieldStyle style = {});

}  // namespace parlour::ui
