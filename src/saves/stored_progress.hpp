#pragma once

#include "engine/game_list.hpp"
#include "saves/store.hpp"

namespace parlour::saves {

/// Holds everything that is read from the store before the window opens.
struct StoredProgress {
    SettingValues settings;
    std::vector<MyPuzzle> my_puzzles;
    std::map<PuzzleSource, int> stars;
    /// `dailies` and `rated` are newest first, and so is each kind's part of `latest`.
    std::vector<GameRecord> dailies;
    std::vector<GameRecord> rated;
    /// This has each kind's last two games, or `Kind::remembered` games if that is more.
    std::vector<GameRecord> latest;
    /// This has the half-played items of collections, such as levels, and any unfinished game of
    /// the puzzle that the window was launched with.
    std::vector<GameRecord> unfinished;
    std::optional<std::string> save_error;
    std::optional<std::string> rescue_message;

    void serialize(auto& archive) {
        archive(settings, my_puzzles, stars, dailies, rated, latest, unfinished, save_error,
                rescue_message);
    }
};

StoredProgress load_progress(Store& store, const GameList& games,
                             const std::optional<GameRecord>& launched = {});

}  // namespace parlour::saves
