#pragma once

#include "engine/game_list.hpp"
#include "saves/store.hpp"

namespace parlour::saves {

/// All that is read from the store before the window opens.
struct StoredProgress {
    SettingValues settings;
    std::vector<MyPuzzle> my_puzzles;
    std::map<PuzzleSource, int> stars;
    /// These are newest first.
    std::vector<SavedGame> dailies;
    std::vector<SavedGame> rated;
    std::vector<SavedGame> latest;  ///< At least two of each kind, where there are so many.
    /// Half-played levels and the like, and an unfinished game of the puzzle that was asked for.
    std::vector<SavedGame> unfinished;
    std::optional<std::string> save_error;
    std::optional<std::string> news;

    void serialize(auto& archive) {
        archive(settings, my_puzzles, stars, dailies, rated, latest, unfinished, save_error, news);
    }
};

StoredProgress load_progress(Store& store, const GameList& games,
                             const std::optional<SavedGame>& launched = {});

}  // namespace parlour::saves
