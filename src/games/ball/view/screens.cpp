#include "games/ball/view/screens.hpp"

#include "games/ball/view/box.hpp"

namespace parlour::ui {
namespace {

void draw_ball_emblem(const Painter& paint, Rect square) {
    art::draw_box(paint, square.part(0.07F, 0.2F, 0.86F, 0.8F), {.open = 1, .has_ball = true});
}

ShellRequest step_through_example(const Services& services) {
    return Show{make_binary_search(services, {15, 11}), services.games.game_of(ball::ball_kind)};
}

constexpr std::array ball_tools{Tool{Tool::Purpose::StepThrough, "Binary search",
                                     "Watch halving find a ball.", step_through_example}};

}  // namespace

const GameViews ball_views{draw_ball_emblem, make_ball_workbench, ball_tools};

}  // namespace parlour::ui
