#pragma once

#include "engine/game_list.hpp"
#include "saves/store.hpp"

namespace parlour::ui {

/// Any game's puzzle for a date, or else for a seed.
struct DealPuzzle {
    static constexpr std::string_view key = "deal";
    using Reply = SavedGame;

    std::string game;
    std::optional<Date> daily;
    std::string seed;

    void serialize(auto& archive) { archive(game, daily, seed); }
};

/// Those that need no saves. The games must outlive them.
std::vector<JobType> game_job_types(const GameList& games);

/// Every job that the app may ask for, but for the host's own. The games and the store must
/// outlive them.
std::vector<JobType> job_types(const GameList& games, saves::Store& store);

}  // namespace parlour::ui
