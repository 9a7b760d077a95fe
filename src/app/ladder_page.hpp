#pragma once

#include <memory>

#include "view/activity.hpp"

namespace parlour::ui {

/// Makes an overlay that lists a game's stages and its practice.
std::unique_ptr<Activity> make_ladder_page(const Services& services, const GameModule& game);

}  // namespace parlour::ui
