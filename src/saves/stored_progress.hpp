#pragma once

#include "engine/game_list.hpp"
#include "saves/store.hpp"

namespace parlour::saves {

/// Holds all that a window needs from the store, which it reads as it opens or comes to the front.
struct StoredProgress {
    SettingValues settings;
    std::vector<MyPuzzle> my_puzzles;
    /// These give the same `Results` as all the stored games would. None is listed twice.
    std::vector<GameRecord> games;
    Time latest_stamp;
    std::optional<std::string> save_error;
    std::optional<std::string> news;

    void serialize(auto& archive) {
        archive(settings, my_puzzles, games, latest_stamp, save_error, news);
    }
};

/// This job reads the progress again, and must run in `Lane::Saves`.
struct CatchUp {
    static constexpr std::string_view key = "saves.catch-up";
    using Reply = StoredProgress;

    std::vector<std::string> codes;  ///< The games of these puzzles are wanted too.

    void serialize(auto& archive) { archive(codes); }
};

/// The setting of this name holds the id of the game on the kind's screen.
inline std::string current_game_key(std::string_view kind) { return fmt::format("game.{}", kind); }
std::optional<std::int64_t> current_game_id(const Settings& settings, std::string_view kind);

/// Selects the games of one puzzle. Only a code that recurs by chance comes near the limit.
inline Filter games_of_puzzle(std::string code) { return {.code = std::move(code), .most = 200}; }

StoredProgress read_progress(Database& database, const GameList& games,
                             std::span<const std::string> codes = {});
StoredProgress load_progress(Store& store, const GameList& games,
                             std::span<const std::string> codes = {});

}  // namespace parlour::saves
