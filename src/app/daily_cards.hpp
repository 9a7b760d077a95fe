#pragma once

#include "view/services.hpp"
#include "widgets/ui.hpp"

/// The cards of a day's set, at Dear ImGui's cursor. Each is true when it is pressed.
namespace parlour::ui {

/// `puzzle` is none while it is being made.
bool draw_challenge_card(Ui& ui, const GameModule& game, const SavedGame* puzzle, Date date,
                         Date today, float height);
/// An upright one for a wide page, and a row for a list.
bool draw_daily_card(Ui& ui, const GameModule& game, const SavedGame* played, float height);
bool draw_daily_row(Ui& ui, const GameModule& game, const SavedGame* played);

}  // namespace parlour::ui
