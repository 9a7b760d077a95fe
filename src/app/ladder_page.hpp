#pragma once

#include <memory>

#include "view/activity.hpp"

namespace parlour::ui {

/// A game's stages and its practice, to open over the game.
std::unique_ptr<Activity> make_ladder_page(const Services& services, const GameModule& game);

}  // namespace parlour::ui
