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

    /// The reply has the `StoredProgress` for a page that is opening.
    Value load();
    Value run(const Value& job) const;
    /// Call this after another tab's files have replaced the ones in memory.
    void reopen() { store_.reconnect(); }

    /// Adds `save_error` to a job's reply when the browser's storage has failed. An empty `type`
    /// means that the reply came from `load`.
    static Value with_save_error(const std::string& type, std::string reply,
                                 std::string save_error);

private:
    GameList games_{all_games()};
    saves::Store store_;
    std::vector<JobType> types_;
};

}  // namespace parlour::web
