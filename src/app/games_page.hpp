#pragma once

#include "view/screen.hpp"

namespace parlour::ui {

/// Makes the page that has a tile for each game.
std::unique_ptr<Page> make_games_page(const Services& services);

}  // namespace parlour::ui
