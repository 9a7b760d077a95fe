#include "games/knapsack/view/screens.hpp"

#include "games/knapsack/view/balls.hpp"
#include "games/knapsack/view/sack.hpp"
#include "widgets/icons.hpp"

namespace parlour::ui {
namespace {

void draw_knapsack_emblem(const Painter& paint, Rect square) {
    art::draw_sack(paint, square.part(0.02F, 0, 0.84F, 0.97F));
    art::draw_ball(paint, square.at(0.82F, 0.82F), square.width * 0.18F, ball_colour(1));
}

std::unique_ptr<Panel> make_knapsack_panel(const Services& services) {
    auto panel = std::make_unique<Panel>();
    panel->add(knapsack::top_few_kind, "Level 1",
               make_knapsack_view(services, knapsack::top_few_kind));
    panel->add(knapsack::weights_kind, "Level 2",
               make_knapsack_view(services, knapsack::weights_kind));
    return panel;
}

}  // namespace

const GameViews knapsack_views{draw_knapsack_emblem, make_knapsack_panel, make_knapsack_workbench};

}  // namespace parlour::ui
