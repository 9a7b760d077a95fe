#pragma once

#include <memory>

#include "games/change/rules/recursion.hpp"
#include "games/change/rules/rules.hpp"
#include "platform/background.hpp"
#include "ui/activity.hpp"
#include "ui/art/coin.hpp"

namespace parlour::ui {

using ChangeGame = Session<change::Rules>;

/// The count and the list of every way, for any amount and coins.
std::unique_ptr<Activity> make_ways_activity(platform::Background& background);

std::unique_ptr<Activity> make_change_puzzle(change::Goal goal);
std::unique_ptr<Activity> make_change_review(const ChangeGame& game);

/// Steps through the handout's recursion as a tree.
std::unique_ptr<Activity> make_recursion_view(std::vector<change::Call> calls,
                                              change::CoinSet coins, art::Mint mint);

}  // namespace parlour::ui
