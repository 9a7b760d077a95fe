#pragma once

#include <memory>

#include "games/knapsack/rules/analysis.hpp"
#include "games/knapsack/rules/rules.hpp"
#include "ui/activity.hpp"

namespace parlour::ui {

using KnapsackGame = Session<knapsack::Rules>;

/// Compares the player's sack with greedy's and the best.
std::unique_ptr<Activity> make_knapsack_review(const KnapsackGame& game);

/// Steps through the dynamic-programming table.
std::unique_ptr<Activity> make_table_view(knapsack::Puzzle puzzle, knapsack::Table table);

}  // namespace parlour::ui
