#include "ui/art/coin.hpp"
#include "ui/change/parts.hpp"
#include "ui/panels.hpp"

namespace parlour::ui {
namespace {

void draw_change_emblem(const Painter& paint, Rect square) {
    art::draw_coin(paint, square.part(0, 0.02F, 0.62F, 0.62F), 25, change::Currency::Us);
    art::draw_coin(paint, square.part(0.04F, 0.48F, 0.54F, 0.54F), 1, change::Currency::Us);
    art::draw_coin(paint, square.part(0.38F, 0.26F, 0.62F, 0.62F), 10, {});
}

}  // namespace

void make_change_panel(Panel& panel, const Services& services) {
    panel.draw_emblem = draw_change_emblem;
    panel.add("Ways", make_ways_activity(services.background));
    panel.add("Fewest", make_change_puzzle(change::Goal::Fewest));
    panel.add("Find all", make_change_puzzle(change::Goal::EveryWay));
}

}  // namespace parlour::ui
