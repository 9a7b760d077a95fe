#pragma once

#include <optional>
#include <string>

#include "games/change/rules/coins.hpp"
#include "widgets/painter.hpp"

namespace parlour::ui::art {

/// Whose coins are drawn. None means made-up ones.
using CoinStyle = std::optional<change::Currency>;

/// "25¢", "50c", "£2".
std::string coin_name(change::Cents coin, CoinStyle coin_style);
/// "56¢", "$1.25", "€3.00".
std::string amount_name(change::Cents amount, CoinStyle coin_style);

/// A coin, at its own size within the square.
void draw_coin(const Painter& paint, Rect square, change::Cents coin, CoinStyle coin_style);

/// A stack of that coin, seen from just above.
void draw_stack(const Painter& paint, Rect square, change::Cents coin, CoinStyle coin_style);

}  // namespace parlour::ui::art
