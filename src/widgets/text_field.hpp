#pragma once

#include "widgets/controls.hpp"

namespace parlour::ui {

struct TextField {
    std::string text;
    /// Setting this is the only way to give a field the keyboard. `text_field` then clears it.
    bool wants_keyboard = false;
    bool too_long = false;  ///< The last edit was refused for its length.
};

struct FieldEvent {
    bool edited = false;
    bool entered = false;  ///< Enter was pressed.
    bool left = false;     ///< Typing ended, in any way.
};

struct FieldStyle {
    std::string_view example;  ///< This is shown while the field is empty.
    /// The text is invalid, so the field is outlined as a problem and keeps the keyboard after
    /// Enter.
    bool wrong = false;
    TextSize size = TextSize::Body;
    /// This limit is in characters. The default has room for the longest code or list of coins.
    std::size_t longest = 10'000;
    bool digits = false;  ///< This asks a phone for its numeric keypad.
};

FieldEvent text_field(Ui& ui, Id id, std::string_view name, TextField& field, Extent size = {},
                      FieldStyle style = {});

/// Describes the button beside a text field, which does what Enter does in the field.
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

}  // namespace parlour::ui
