#pragma once

#include <optional>
#include <string>

#include "games/change/rules/coins.hpp"
#include "widgets/painter.hpp"

namespace parlour::ui::art {

/// Says which currency's coins are drawn. Made-up coins have nullopt.
using CoinStyle = std::optional<change::Currency>;

/// Formats a coin as in "25¢", "50c" or "£2".
std::string coin_name(change::Cents coin, CoinStyle coin_style);
/// Formats an amount as in "56¢", "$1.25" or "€3.00".
std::string amount_name(change::Cents amount, CoinStyle coin_style);

/// Draws a coin in the middle of the square. Only the largest coins fill the square.
void draw_coin(const Painter& paint, Rect square, change::Cents coin, CoinStyle coin_style);

/// Draws a coin's name on a strip of its metal, which stays legible where a coin would not.
void draw_coin_label(const Painter& paint, Rect strip, change::Cents coin, CoinStyle coin_style);

/// Draws a stack of one kind of coin, seen from just above.
void draw_stack(const Painter& paint, Rect square, change::Cents coin, CoinStyle coin_style);

}  // namespace parlour::ui::art
