#pragma once

#include "engine/deal.hpp"
#include "engine/game_list.hpp"
#include "saves/store.hpp"

namespace parlour::ui {

/// Returns the job types that do not need the store. `games` must outlive them.
std::vector<JobType> game_job_types(const GameList& games);

/// Returns every job type that the app may ask for, except the host's own. `games` and `store` must
/// outlive them.
std::vector<JobType> job_types(const GameList& games, saves::Store& store);

}  // namespace parlour::ui
