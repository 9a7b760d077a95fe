#pragma once

#include "widgets/ui.hpp"

/// Words at Dear ImGui's cursor. None of them is ever taken as a format or a label.
namespace parlour::ui {

void prose(Ui& ui, std::string_view text, const TextStyle& style, float gap_below = unit,
           Role role = Role::Text);
void heading(Ui& ui, std::string_view text);
void remark(Ui& ui, std::string_view text);
/// Why something was refused. Nothing if it is empty.
void complaint(Ui& ui, std::string_view text);
/// Goes before a control of that height, on the same line.
void row_label(Ui& ui, std::string_view label, float width = 7 * unit,
               float height = small_control_height);
/// A label on the left and a value on the right.
void figure(Ui& ui, std::string_view label, std::string_view value);

}  // namespace parlour::ui
