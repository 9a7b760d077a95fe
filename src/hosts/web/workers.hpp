#pragma once

#include "games/list.hpp"
#include "hosts/web/values.hpp"
#include "saves/store.hpp"

/// The instances of the program that run in Web Workers. A job is an object with a `type`, its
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

/// Its database is in a folder in memory, which page/storage.js keeps in the browser's storage.
class SavesWorker {
public:
    explicit SavesWorker(const std::string& folder);

    /// The reply has the `StoredProgress` for a page that opens at that address.
    Value load(const std::string& address);
    Value run(const Value& job) const;
    /// After another tab's files have replaced these.
    void reopen() { store_.reconnect(); }

    /// A job's reply, or `load`'s if there is no type, for when the storage has failed.
    static Value with_save_error(const std::string& type, std::string reply,
                                 std::string save_error);

private:
    GameList games_{all_games()};
    saves::Store store_;
    std::vector<JobType> types_;
};

}  // namespace parlour::web
