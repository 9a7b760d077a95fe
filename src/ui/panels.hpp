#pragma once

#include "ui/panel.hpp"
#include "ui/services.hpp"

namespace parlour::ui {

/// Each fills a panel that stays where it is, and is defined in its game's folder.
void make_paint_panel(Panel& panel, const Services& services);
void make_colour_panel(Panel& panel, const Services& services);
void make_ball_panel(Panel& panel, const Services& services);
void make_change_panel(Panel& panel, const Services& services);
void make_knapsack_panel(Panel& panel, const Services& services);

/// In the order of the catalogue.
inline constexpr std::array panel_makers{make_paint_panel, make_colour_panel, make_ball_panel,
                                         make_change_panel, make_knapsack_panel};
static_assert(panel_makers.size() == catalogue.size());

}  // namespace parlour::ui
