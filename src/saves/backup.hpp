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

struct Restored {
    int games = 0;  ///< This counts the games that were added or brought up to date.
    int puzzles = 0;
    StoredProgress progress;

    void serialize(auto& archive) { archive(games, puzzles, progress); }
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
Result<Restored> restore(Store& store, const GameList& games, std::string_view backup);

}  // namespace parlour::saves
