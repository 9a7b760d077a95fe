#pragma once

#include "platform/background.hpp"
#include "ui/launch.hpp"
#include "ui/panel.hpp"

namespace parlour::ui {

/// Each is defined beside its panel.
Panel make_paint_panel(const Launch& launch, platform::Background& background);
Panel make_colour_panel(const Launch& launch, platform::Background& background);
Panel make_ball_panel(const Launch& launch, platform::Background& background);
Panel make_change_panel(const Launch& launch, platform::Background& background);
Panel make_knapsack_panel(const Launch& launch, platform::Background& background);

/// In the order of the catalogue.
inline constexpr std::array panel_makers{make_paint_panel, make_colour_panel, make_ball_panel,
                                         make_change_panel, make_knapsack_panel};
static_assert(panel_makers.size() == catalogue.size());

}  // namespace parlour::ui
