#pragma once

#include "app/backups.hpp"
#include "engine/game_list.hpp"
#include "widgets/ui.hpp"

namespace parlour::ui {

void draw_settings_page(Ui& ui, Rect area, const GameList& games, Backups& backups);

}  // namespace parlour::ui
