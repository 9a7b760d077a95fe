#pragma once

#include "games/list.hpp"
#include "hosts/web/values.hpp"
#include "saves/store.hpp"

/// These instances of the program run in Web Workers. A job is an object with a `type`, its
/// `bytes`, and the functions that page/worker.js adds. A reply has a `stage` and `bytes`.
namespace parlour::web {

class JobWorker {
public:
    JobWorker();
    Value run(const Value& job) const;

private:
    GameList games_{all_games()};
    std::vector<JobType> types_;
};

/// Runs the jobs of `Lane::Saves`. The database is in a folder in memory, which page/storage.js
/// copies to the browser's storage.
class SavesWorker {
public:
    explicit SavesWorker(const std::string& folder);

    /// The reply has the `StoredProgress` for a page that is opening. `left_aside` lists what
    /// `set_aside` gave earlier pages.
    Value load(const Value& left_aside);
    Value run(const Value& job) const;
    /// Adds a job's change to those that the browser has failed to store. Returns a backup of them
    /// all, which any release can read, or null if the job changes nothing.
    Value set_aside(const Value& job);
    void forget_aside() { aside_.reset(); }
    /// Call this after another tab's files have replaced the ones in memory.
    void reopen() { store_.reconnect(); }

    /// Adds `save_error` to a job's reply when the browser's storage has failed. An empty `type`
    /// means that the reply came from `load`.
    static Value with_save_error(const std::string& type, std::string reply,
                                 std::string save_error);

private:
    GameList games_{all_games()};
    saves::Store store_;
    std::optional<saves::Store> aside_;
    std::vector<JobType> types_;
};

}  // namespace parlour::web
