#pragma once

#include "games/change/solver/fewest.hpp"
#include "games/change/view/coin.hpp"
#include "widgets/ui.hpp"

namespace parlour::ui {

/// Draws a way as a row of coins, the largest first. A long run of one coin becomes a stack with
/// its count. If that is still too wide, each kind becomes a label over its count, in as many lines
/// as that takes.
void draw_way(Ui& ui, Rect row, const change::Way& way, const change::CoinSet& coins,
              art::CoinStyle coin_style);

/// Returns the least height in which `draw_way` can show the whole way.
float way_height(const Ui& ui, float width, const change::Way& way, const change::CoinSet& coins,
                 art::CoinStyle coin_style);
/// Draws a way at Dear ImGui's cursor, as tall as it needs to be.
void draw_way_row(Ui& ui, const change::Way& way, const change::CoinSet& coins,
                  art::CoinStyle coin_style);

/// Shows whether greedy is always best with these coins, at Dear ImGui's cursor.
void draw_greedy_verdict(Ui& ui, const std::optional<change::Counterexample>& failure,
                         const change::CoinSet& coins, art::CoinStyle coin_style);

}  // namespace parlour::ui
