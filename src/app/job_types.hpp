#pragma once

#include "engine/deal.hpp"
#include "engine/game_list.hpp"
#include "saves/store.hpp"

namespace parlour::ui {

/// Those that need no saves. The games must outlive them.
std::vector<JobType> game_job_types(const GameList& games);

/// Every job that the app may ask for, but for the host's own. The games and the store must
/// outlive them.
std::vector<JobType> job_types(const GameList& games, saves::Store& store);

}  // namespace parlour::ui
