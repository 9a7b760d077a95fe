#include "games/change/view/screens.hpp"

namespace parlour::ui {
namespace {

void draw_change_emblem(const Painter& paint, Rect square) {
    art::draw_coin(paint, square.part(0, 0.02F, 0.62F, 0.62F), 25, change::Currency::Us);
    art::draw_coin(paint, square.part(0.04F, 0.48F, 0.54F, 0.54F), 1, change::Currency::Us);
    art::draw_coin(paint, square.part(0.38F, 0.26F, 0.62F, 0.62F), 10, {});
}

std::unique_ptr<Panel> make_change_panel(const Services& services) {
    auto panel = std::make_unique<Panel>();
    panel->add(change::ways_kind, "Ways", make_ways_view(services));
    panel->add(change::fewest_kind, "Fewest", make_change_view(services, change::Goal::Fewest));
    panel->add(change::every_way_kind, "Find all",
               make_change_view(services, change::Goal::EveryWay));
    return panel;
}

}  // namespace

const GameViews change_views{draw_change_emblem, make_change_panel, make_change_workbench};

}  // namespace parlour::ui
