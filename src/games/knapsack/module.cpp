#include "games/knapsack/module.hpp"

#include "games/knapsack/command/commands.hpp"
#include "games/knapsack/rules/jobs.hpp"
#include "games/knapsack/rules/ladder.hpp"
#include "games/knapsack/rules/practice.hpp"
#include "games/knapsack/view/screens.hpp"

namespace parlour::knapsack {
namespace {

Result<SavedGame> deal(Random random, const DealOptions& /*options*/) {
    return unplayed<Rules>(random_weighted_puzzle(random));
}

constexpr cli::GameCommands commands{.add_commands = cli::add_knapsack_commands};

}  // namespace

GameModule game_module() {
    return {
        .key = "knapsack",
        .title = "Knapsack",
        .short_title = "Knapsack",
        .pitch = "Pack the most valuable sack.",
        .kinds = {played_by<Rules>({top_few_kind,
                                    Scoring::FirstCheck,
                                    "check",
                                    "checks",
                                    {{top_few_mode, "Level 1"}}}),
                  played_by<Rules>({weights_kind,
                                    Scoring::FirstCheck,
                                    "check",
                                    "checks",
                                    {{weights_mode, "Level 2"}},
                                    games_searched_for_mistakes})},
        .deal = deal,
        .ladder = ladder(),
        .practice = practice(),
        .jobs = {job_type<SolvePuzzle<Rules>>(), job_type<DealBalls>(), job_type<FindHint>(),
                 job_type<FillTable>(), job_type<ChartCapacities>()},
        .views = &ui::knapsack_views,
        .commands = has_command_line ? &commands : nullptr,
    };
}

}  // namespace parlour::knapsack
