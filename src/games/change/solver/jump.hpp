#pragma once

#include <stop_token>

#include "games/change/solver/count.hpp"

namespace parlour::change {

/// The way at a position in the handout's order, counted from 0 and within the list, found without
/// walking there. Refuses at once if that would take many seconds.
Result<Way> way_at(Cents amount, const CoinSet& coins, Count position, const std::stop_token& stop);

}  // namespace parlour::change
