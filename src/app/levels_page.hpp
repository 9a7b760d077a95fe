#pragma once

#include "view/screen.hpp"

namespace parlour::ui {

/// Makes the page of a game's path: its levels, and after them its rated puzzles.
std::unique_ptr<Page> make_levels_page(const Services& services, const GameModule& game);

}  // namespace parlour::ui
