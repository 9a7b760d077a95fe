#include "games/change/module.hpp"

#include "games/change/command/commands.hpp"
#include "games/change/rules/jobs.hpp"
#include "games/change/rules/ladder.hpp"
#include "games/change/rules/practice.hpp"
#include "games/change/view/screens.hpp"

namespace parlour::change {
namespace {

Result<SavedGame> deal(Random random, const DealOptions& /*options*/) {
    return unplayed<Rules>(random_puzzle(random));
}

constexpr cli::GameCommands commands{.add_commands = cli::add_change_commands};

}  // namespace

GameModule game_module() {
    return {
        .key = "change",
        .title = "Change Maker",
        .short_title = "Change",
        .pitch = "Find every way to pay, or the shortest.",
        .kinds = {played_by<Listing>({ways_kind}),
                  played_by<Rules>({fewest_kind,
                                    Scoring::FirstCheck,
                                    "check",
                                    "checks",
                                    {{fewest_mode, "Fewest"}},
                                    games_searched_for_mistakes}),
                  played_by<Rules>({every_way_kind,
                                    Scoring::FirstCheck,
                                    "check",
                                    "checks",
                                    {{find_all_mode, "Find all"}}})},
        .deal = deal,
        .ladder = ladder(),
        .practice = practice(),
        .jobs = {job_type<SolvePuzzle<Rules>>(), job_type<DealCoins>(), job_type<FindHint>(),
                 job_type<TraceRecursion>(), job_type<ListWays>(), job_type<ChartAmounts>()},
        .views = &ui::change_views,
        .commands = has_command_line ? &commands : nullptr,
    };
}

}  // namespace parlour::change
