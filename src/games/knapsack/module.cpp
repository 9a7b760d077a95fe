#include "base/job_bytes.hpp"
#include "engine/game_module.hpp"
#include "games/knapsack/command/commands.hpp"
#include "games/knapsack/files/example.hpp"
#include "games/knapsack/rules/rules.hpp"
#include "games/knapsack/solver/analysis.hpp"
#include "games/knapsack/teaching/checker.hpp"
#include "games/knapsack/teaching/teaching.hpp"
#include "games/knapsack/view/jobs.hpp"
#include "games/knapsack/view/screens.hpp"

namespace parlour::knapsack {
namespace {

constexpr std::array flags{
    DealFlag{values_flag, "LIST", "your own balls' values", "Values", "60, 100, 120"},
    DealFlag{weights_flag, "LIST", "their weights (default 1)", "Weights", "10, 20, 30"},
    DealFlag{capacity_flag, "K", "what the sack holds", "Capacity", "50"}};

Result<GameRecord> deal(Random random, const DealOptions& options) {
    if (options.empty()) return unplayed<Rules>(random_weighted_puzzle(random));
    if (!options.contains(capacity_flag)) return fail("Give the sack's capacity too (--capacity).");
    return parse_puzzle(option_value(options, values_flag), option_value(options, weights_flag),
                        option_value(options, capacity_flag))
        .and_then(playable)
        .map([](const Puzzle& puzzle) { return unplayed<Rules>(puzzle); });
}

GameRecord deal_daily(Date date, Random random) {
    return unplayed<Rules>(daily_balls(date, random));
}

template <const std::string_view& Key>
std::unique_ptr<ui::PlayView> make_view(const ui::Services& services) {
    return ui::make_knapsack_view(services, Key);
}

constexpr cli::GameCommands commands{.commands = cli::knapsack_commands,
                                     .suite = cli::knapsack_suite};

}  // namespace

GameModule game_module() {
    return {
        .key = "knapsack",
        .title = "Knapsack",
        .short_title = "Knapsack",
        .tagline = "Pack the most valuable sack.",
        .kinds = {kind_with_rules<Rules>({top_few_kind,
                                          "Same size",
                                          make_view<top_few_kind>,
                                          Scoring::FirstCheck,
                                          "check",
                                          "checks",
                                          {{top_few_mode, "Level 1"}}}),
                  kind_with_rules<Rules>({weights_kind,
                                          "Weights",
                                          make_view<weights_kind>,
                                          Scoring::FirstCheck,
                                          "check",
                                          "checks",
                                          {{weights_mode, "Level 2"}},
                                          games_searched_for_mistakes})},
        .deal = deal,
        .flags = flags,
        .is_example = looks_like_balls,
        .read_example = parse_example,
        .exercise = exercise,
        .deal_daily = deal_daily,
        .levels = levels(),
        .practice = practice(),
        .jobs = {job_type<SolvePuzzle<Rules>>(), job_type<DealBalls>(), job_type<FindHint>(),
                 job_type<FillTable>(), job_type<ChartCapacities>()},
        .checker = &checker,
        .views = &ui::knapsack_views,
        .commands = has_command_line ? &commands : nullptr,
    };
}

}  // namespace parlour::knapsack
