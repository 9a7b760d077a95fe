#include "games/ball/module.hpp"

#include "games/ball/command/terminal_game.hpp"
#include "games/ball/rules/ladder.hpp"
#include "games/ball/view/screens.hpp"

namespace parlour::ball {
namespace {

Result<SavedGame> deal(Random random, const DealOptions& options) {
    return random_puzzle(random, options).map([](const Puzzle& puzzle) {
        return unplayed<Rules>(puzzle);
    });
}

constexpr std::array flags{
    cli::DealFlag{boxes_flag, "N", "from 2 to 1,000 (default 10)"},
    cli::DealFlag{sly_flag, "", "the ball keeps to the larger side"},
    cli::DealFlag{lying_flag, "", "a sly ball that may lie once, in up to 100 boxes"}};
constexpr cli::GameCommands commands{
    .deal_flags = flags,
    .misplaced_flags = "--boxes, --sly and --lying are for the game ball.",
    .play_in_terminal = cli::play_ball_in_text};

}  // namespace

GameModule game_module() {
    return {
        .key = "ball",
        .title = "Where Is the Ball?",
        .short_title = "Ball",
        .pitch = "Open as few boxes as you can.",
        .kinds = {played_by<Rules>(
            {ball_kind,
             Scoring::AgainstPar,
             "guess",
             "guesses",
             {{plain_mode, "Plain"}, {sly_mode, "Sly"}, {lying_mode, "Lying"}},
             0,
             true})},
        .deal = deal,
        .daily_options = {{std::string{boxes_flag}, "100"}},
        .ladder = ladder(),
        .views = &ui::ball_views,
        .commands = has_command_line ? &commands : nullptr,
    };
}

}  // namespace parlour::ball
