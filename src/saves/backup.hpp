#pragma once

#include "base/job.hpp"
#include "saves/stored_progress.hpp"

/// A backup is the database itself, as one file. Both jobs must run in `Lane::Saves`.
namespace parlour::saves {

struct BackUp {
    static constexpr std::string_view key = "saves.back-up";
    using Reply = Result<std::string>;

    void serialize(auto& /*archive*/) {}
};

/// Holds all that was read from a backup.
struct Backup {
    std::vector<GameRecord> games;
    std::vector<MyPuzzle> puzzles;
    SettingValues settings;
    std::vector<std::string> seen;
};

struct Restored {
    int games = 0;   ///< This counts the games that were added or brought up to date.
    int splits = 0;  ///< This many of those had been played on differently here.
    int puzzles = 0;
    StoredProgress progress;

    /// Says what was restored.
    std::string in_words() const;
    void serialize(auto& archive) { archive(games, splits, puzzles, progress); }
};

/// Merges a backup into the saves. Neither side loses anything, and restoring the same backup again
/// changes nothing.
struct Restore {
    static constexpr std::string_view key = "saves.restore";
    using Reply = Result<Restored>;

    std::string file;

    void serialize(auto& archive) { archive(file); }
};

Result<std::string> back_up(Store& store);
Result<Backup> read_backup(std::string_view bytes);
/// Stores all of the backup, or else none of it.
Result<Restored> restore(Store& store, const GameList& games, const Backup& backup);

/// Takes in a backup of changes that could not be stored when they were made. It differs from
/// `restore` in that its settings are the newer.
void recover(Store& store, const GameList& games, std::string_view bytes);

}  // namespace parlour::saves
