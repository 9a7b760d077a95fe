#include "games/ball/view/screens.hpp"

#include "games/ball/view/box.hpp"

namespace parlour::ui {
namespace {

void draw_ball_emblem(const Painter& paint, Rect square) {
    art::draw_box(paint, square.part(0.07F, 0.2F, 0.86F, 0.8F), {.open = 1, .has_ball = true});
}

std::unique_ptr<Panel> make_ball_panel(const Services& services) {
    auto panel = std::make_unique<Panel>();
    panel->add(ball::ball_kind, "Play", make_ball_view(services));
    return panel;
}

}  // namespace

const GameViews ball_views{draw_ball_emblem, make_ball_panel, make_ball_workbench};

}  // namespace parlour::ui
