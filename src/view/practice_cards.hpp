#pragma once

#include "view/services.hpp"
#include "widgets/ui.hpp"

namespace parlour::ui {

/// Draws a card at Dear ImGui's cursor, with a title, a line under it and a figure on the right.
/// Returns true if the card was pressed.
bool draw_link_card(Ui& ui, Id id, std::string_view title, std::string_view line,
                    std::string_view figure);

/// Draws the "Rated puzzles" and "Retry my mistakes" cards, each in the next cell of a table.
void draw_practice_cards(Ui& ui, const Services& services, const GameModule& game);

}  // namespace parlour::ui
