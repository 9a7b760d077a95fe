#pragma once

#include <optional>
#include <string>

#include "games/change/rules/coins.hpp"
#include "widgets/painter.hpp"

namespace parlour::ui::art {

/// Whose coins are drawn. None means made-up ones.
using Mint = std::optional<change::Currency>;

/// "25¢", "50c", "£2".
std::string coin_name(change::Cents coin, Mint mint);
/// "56¢", "$1.25", "€3.00".
std::string amount_name(change::Cents amount, Mint mint);

/// A coin, at its own size within the square.
void draw_coin(const Painter& paint, Rect square, change::Cents coin, Mint mint);

/// A stack of that coin, seen from just above.
void draw_stack(const Painter& paint, Rect square, change::Cents coin, Mint mint);

}  // namespace parlour::ui::art
