#pragma once

#include "app/action_bar.hpp"
#include "view/play_view.hpp"

namespace parlour::ui {

/// Draws a finished game's card, with all of its actions, at Dear ImGui's cursor.
void draw_result_card(Ui& ui, const PlayView& view, const ResultCard& result, ChosenAction& chosen);

/// On a phone the card takes the message line's place, and has only its leading actions.
void draw_phone_result(Ui& ui, Rect area, const PlayView& view, const ResultCard& result,
                       ChosenAction& chosen);
float result_height(const Ui& ui, const PlayView& view, const ResultCard& result, float width);

}  // namespace parlour::ui
