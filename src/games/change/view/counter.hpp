#pragma once

#include <optional>

#include "games/change/rules/rules.hpp"
#include "widgets/ui.hpp"

namespace parlour::ui {

/// Draws the price, a tray with the coins paid so far, and the coins to pay with. Returns the move
/// that the player made, if any.
std::optional<change::Move> draw_counter(Ui& ui, Rect area, const Session<change::Rules>& game,
                                         const ItemHint& hint);

}  // namespace parlour::ui
