#pragma once

#include "view/services.hpp"
#include "widgets/ui.hpp"

namespace parlour::ui {

/// A card with a title, a line under it and a figure at its end, at Dear ImGui's cursor. True if it
/// was pressed.
bool draw_offer(Ui& ui, Id id, std::string_view title, std::string_view line,
                std::string_view figure);

/// Rated puzzles and Retry my mistakes, each in the next cell of a table.
void draw_practice_cards(Ui& ui, const Services& services, const GameModule& game);

}  // namespace parlour::ui
