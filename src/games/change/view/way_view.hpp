#pragma once

#include "games/change/solver/fewest.hpp"
#include "games/change/view/coin.hpp"
#include "widgets/ui.hpp"

namespace parlour::ui {

/// Draws a way as a row of coins, the largest first. A long run of one coin becomes a stack with
/// its count, and what still does not fit is summed up at the end.
void draw_way(Ui& ui, Rect row, const change::Way& way, const change::CoinSet& coins,
              art::CoinStyle coin_style);

/// Shows whether greedy is always best with these coins, at Dear ImGui's cursor.
void draw_greedy_verdict(Ui& ui, const std::optional<change::Counterexample>& failure,
                         const change::CoinSet& coins, art::CoinStyle coin_style);

}  // namespace parlour::ui
