#pragma once

#include "games/change/rules/rules.hpp"
#include "games/change/teaching/recursion.hpp"
#include "games/change/view/coin.hpp"
#include "view/game_views.hpp"

namespace parlour::ui {

using ChangeGame = Session<change::Rules>;

extern const GameViews change_views;

/// Shows the count and the list of every way, for any amount and coins.
std::unique_ptr<PlayView> make_ways_view(const Services& services);
std::unique_ptr<PlayView> make_change_view(const Services& services, change::Goal goal);
std::unique_ptr<Activity> make_change_review(const Services& services, const ChangeGame& game);
/// Steps through the handout's recursion as a tree. If the payment is only an example, `instead`
/// opens the one that it stands for.
std::unique_ptr<Activity> make_recursion_view(const Services& services,
                                              const change::Payment& payment, change::Traces traces,
                                              std::optional<Action> instead = {});
std::unique_ptr<Activity> make_fewest_table(const Services& services, const ChangeGame& game);
std::unique_ptr<Workbench> make_change_workbench(const Services& services, std::string_view code);

}  // namespace parlour::ui
