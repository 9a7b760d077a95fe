#pragma once

#include "view/services.hpp"
#include "widgets/ui.hpp"

/// These functions draw the cards of a day's set at Dear ImGui's cursor. Each returns true when its
/// card is pressed.
namespace parlour::ui {

/// `puzzle` is null while it is being dealt.
bool draw_challenge_card(Ui& ui, const GameModule& game, const GameRecord* puzzle, Date date,
                         Date today, float height);
/// A wide page uses the upright card, and a list uses the row. `played` is null if the puzzle has
/// not been started.
bool draw_daily_card(Ui& ui, const GameModule& game, const GameRecord* played, float height);
bool draw_daily_row(Ui& ui, const GameModule& game, const GameRecord* played);

}  // namespace parlour::ui
