#pragma once

#include "widgets/ui.hpp"

/// These functions draw text at Dear ImGui's cursor. The text is never read as a format string or a
/// widget's label.
namespace parlour::ui {

void wrapped_text(Ui& ui, std::string_view text, const TextStyle& style, float gap_below = unit,
                  Role role = Role::Text);
/// Draws wrapped text in the middle of a row that is at least `height` tall, so that it lines up
/// with the controls in the other columns.
void text_beside_controls(Ui& ui, std::string_view text, const TextStyle& style,
                          float height = control_height);
void heading(Ui& ui, std::string_view text);
void muted_text(Ui& ui, std::string_view text);
/// Draws the reason why something was refused, or nothing if the text is empty.
void error_text(Ui& ui, std::string_view text);
/// Draws a label for the next control, which is `height` tall and goes on the same line.
void row_label(Ui& ui, std::string_view label, float width = 7 * unit,
               float height = small_control_height);
/// Draws a row with a label on the left and a value on the right.
void stat_row(Ui& ui, std::string_view label, std::string_view value);

}  // namespace parlour::ui
