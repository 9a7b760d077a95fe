#include "engine/game_module.hpp"
#include "games/ball/command/commands.hpp"
#include "games/ball/rules/rules.hpp"
#include "games/ball/solver/analysis.hpp"
#include "games/ball/teaching/checker.hpp"
#include "games/ball/teaching/teaching.hpp"
#include "games/ball/view/screens.hpp"

namespace parlour::ball {
namespace {

Result<GameRecord> deal(Random random, const DealOptions& options) {
    return random_puzzle(random, options).map([&](const Puzzle& puzzle) {
        const GameRecord game = unplayed<Rules>(puzzle);
        return options.contains(ball_flag) ? helped(game) : game;
    });
}

GameRecord deal_daily(Date date, Random random) {
    return unplayed<Rules>(daily_shelf(date, random));
}

DealOptions options_like(std::string_view code) {
    const Puzzle puzzle = decode<Rules>(code).value();
    DealOptions options{{std::string{boxes_flag}, std::to_string(puzzle.boxes)}};
    if (puzzle.priced())
        options.emplace(priced_flag, "");
    else if (puzzle.temper != Temper::Plain)
        options.emplace(puzzle.temper == Temper::Sly ? sly_flag : lying_flag, "");
    return options;
}

constexpr std::array flags{
    DealFlag{boxes_flag, "N", "from 2 to 1,000 (default 10)", "Boxes", "10", DealFlag::Use::Both},
    DealFlag{sly_flag, "", "the ball keeps to the larger side", "Sly ball", "",
             DealFlag::Use::WithSeed},
    DealFlag{lying_flag, "", "a sly ball that may lie once, in up to 100 boxes", "Lying ball", "",
             DealFlag::Use::WithSeed},
    DealFlag{priced_flag, "", "pay for each box that is opened, of up to 20", "Priced boxes", "",
             DealFlag::Use::WithSeed},
    DealFlag{ball_flag, "N", "put the ball in this box", "Ball's box", "3"},
    DealFlag{prices_flag, "LIST", "your own prices, one for each box", "Or prices", "3, 9, 1, 4"}};

constexpr cli::GameCommands commands{.suite = cli::ball_suite,
                                     .play_in_terminal = cli::play_ball_in_text};

}  // namespace

GameModule game_module() {
    return {
        .key = "ball",
        .title = "Where Is the Ball?",
        .short_title = "Ball",
        .tagline = "Corner it with higher and lower.",
        .kinds = {kind_with_rules<Rules>(
                      {ball_kind,
                       "Guesses",
                       ui::make_ball_view,
                       Scoring::AgainstPar,
                       "guess",
                       "guesses",
                       {{plain_mode, "Plain"}, {sly_mode, "Sly"}, {lying_mode, "Lying"}},
                       0,
                       true}),
                  kind_with_rules<Rules>({.key = priced_kind,
                                          .name = "Prices",
                                          .make_view = ui::make_priced_view,
                                          .scoring = Scoring::AgainstPar,
                                          .unit = "dollar",
                                          .units = "dollars",
                                          .modes = {{priced_mode, "Priced"}},
                                          .hides_par = true,
                                          .in_dollars = true})},
        .deal = deal,
        .flags = flags,
        .options_like = options_like,
        .exercise = exercise,
        .deal_daily = deal_daily,
        .levels = levels(),
        .practice = practice(),
        .checker = &checker,
        .views = &ui::ball_views,
        .commands = has_command_line ? &commands : nullptr,
    };
}

}  // namespace parlour::ball
