#include "base/job_bytes.hpp"
#include "engine/game_module.hpp"
#include "games/change/command/commands.hpp"
#include "games/change/rules/rules.hpp"
#include "games/change/solver/analysis.hpp"
#include "games/change/teaching/checker.hpp"
#include "games/change/teaching/teaching.hpp"
#include "games/change/view/jobs.hpp"
#include "games/change/view/screens.hpp"
#include "games/change/view/way_page.hpp"

namespace parlour::change {
namespace {

constexpr std::array flags{
    DealFlag{"--amount", "AMOUNT", "your own amount, up to 200", "Amount", "16"},
    DealFlag{"--coins", "LIST", "its coins (default 25,10,5,1)", "Coins", "25, 10, 5, 1"},
    DealFlag{"--find-all", "", "ask for every way, and not the fewest coins", "Find every way", "",
             DealFlag::Use::Both}};

Result<GameRecord> deal(Random random, const DealOptions& options) {
    const auto& [amount_flag, coins_flag, find_all] = flags;
    const Goal goal = options.contains(find_all.flag) ? Goal::EveryWay : Goal::Fewest;
    if (!options.contains(amount_flag.flag) && !options.contains(coins_flag.flag))
        return unplayed<Rules>(random_puzzle(random, goal));
    const Result<Cents> amount =
        parse_amount(option_value(options, amount_flag.flag), playable_amounts);
    if (!amount) return fail(amount.error());
    const Result<TypedCoins> coins =
        parse_coins(options.contains(coins_flag.flag) ? option_value(options, coins_flag.flag)
                                                      : coins_flag.example,
                    *amount);
    if (!coins) return fail(coins.error());
    const Puzzle puzzle{*amount, coins->usable, goal};
    return playable(puzzle).map([&] { return unplayed<Rules>(puzzle); });
}

DealOptions options_like(std::string_view code) {
    const std::optional<Puzzle> puzzle = decode<Rules>(code);
    return puzzle && puzzle->goal == Goal::EveryWay
               ? DealOptions{{std::string{flags.back().flag}, ""}}
               : DealOptions{};
}

GameRecord deal_daily(Date date, Random random) {
    return unplayed<Rules>(daily_payment(date, random));
}

template <Goal Wanted>
std::unique_ptr<ui::PlayView> make_view(const ui::Services& services) {
    return ui::make_change_view(services, Wanted);
}

constexpr cli::GameCommands commands{.commands = cli::change_commands, .suite = cli::change_suite};

}  // namespace

GameModule game_module() {
    return {
        .key = "change",
        .title = "Change Maker",
        .short_title = "Change",
        .tagline = "Pay with the fewest coins.",
        .kinds = {kind_with_rules<Listing>({ways_kind, "Ways", ui::make_ways_view}),
                  kind_with_rules<Rules>({fewest_kind,
                                          "Fewest",
                                          make_view<Goal::Fewest>,
                                          Scoring::FirstCheck,
                                          "check",
                                          "checks",
                                          {{fewest_mode, "Fewest"}},
                                          games_searched_for_mistakes}),
                  kind_with_rules<Rules>({every_way_kind,
                                          "Find all",
                                          make_view<Goal::EveryWay>,
                                          Scoring::FirstCheck,
                                          "check",
                                          "checks",
                                          {{find_all_mode, "Find all"}}})},
        .deal = deal,
        .flags = flags,
        .options_like = options_like,
        .exercise = exercise,
        .deal_daily = deal_daily,
        .levels = levels(),
        .practice = practice(),
        .jobs = {job_type<SolvePuzzle<Rules>>(), job_type<DealCoins>(), job_type<FindHint>(),
                 job_type<TraceRecursion>(), job_type<ListWays>(), job_type<ChartAmounts>()},
        .checker = &checker,
        .views = &ui::change_views,
        .commands = has_command_line ? &commands : nullptr,
    };
}

}  // namespace parlour::change
