#include "games/ball/module.hpp"

#include "games/ball/command/terminal_game.hpp"
#include "games/ball/view/screens.hpp"

namespace parlour::ball {
namespace {

Result<SavedGame> deal(Random random, const DealOptions& options) {
    return boxes_in(options).map([&](int boxes) {
        return unplayed<Rules>(random_puzzle(random, boxes, options.contains(sly_flag)));
    });
}

constexpr std::array flags{cli::DealFlag{boxes_flag, "N", "from 2 to 1,000 (default 10)"},
                           cli::DealFlag{sly_flag, "", "the ball keeps to the larger side"}};
constexpr cli::GameCommands commands{.deal_flags = flags,
                                     .misplaced_flags = "--boxes and --sly are for the game ball.",
                                     .play_in_terminal = cli::play_ball_in_text};

}  // namespace

GameModule game_module() {
    return {
        .key = "ball",
        .title = "Where Is the Ball?",
        .short_title = "Ball",
        .pitch = "Open as few boxes as you can.",
        .kinds = {played_by<Rules>({ball_kind,
                                    Scoring::AgainstPar,
                                    "guess",
                                    "guesses",
                                    {{plain_mode, "Plain"}, {sly_mode, "Sly"}}})},
        .deal = deal,
        .daily_options = {{std::string{boxes_flag}, "100"}},
        .views = &ui::ball_views,
        .commands = has_command_line ? &commands : nullptr,
    };
}

}  // namespace parlour::ball
