#pragma once

#include "games/knapsack/rules/rules.hpp"
#include "games/knapsack/solver/analysis.hpp"
#include "view/game_views.hpp"

namespace parlour::ui {

using KnapsackGame = Session<knapsack::Rules>;

extern const GameViews knapsack_views;

std::unique_ptr<PlayView> make_knapsack_view(const Services& services, std::string_view kind);
/// Compares the player's sack with greedy's and the best.
std::unique_ptr<Activity> make_knapsack_review(const Services& services, const KnapsackGame& game);
/// Steps through the dynamic-programming table.
std::unique_ptr<Activity> make_best_table(const Services& services, knapsack::Puzzle puzzle,
                                          knapsack::Table table);
std::unique_ptr<Workbench> make_knapsack_workbench(const Services& services, std::string_view code);

}  // namespace parlour::ui
