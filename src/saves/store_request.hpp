#pragma once

#include "base/job.hpp"
#include "saves/store.hpp"
#include "saves/summary.hpp"

namespace parlour::saves {

/// A report answers a query. Each query fills in `games`, and the fields that it names.
struct Report {
    std::vector<GameRecord> games;
    std::vector<ResultCount> results;
    std::vector<GameRecord> trend;
    bool key_seen = false;

    void serialize(auto& archive) { archive(games, results, trend, key_seen); }
};

/// Asks for one page of the progress screen, with the `results` and the recent games of the
/// `trend`.
struct ProgressQuery {
    Filter page;

    void serialize(auto& archive) { archive(page); }
};

/// Asks for the games of one puzzle, and for `key_seen`.
struct PuzzleQuery {
    std::string code;

    void serialize(auto& archive) { archive(code); }
};

struct Reconnect {
    void serialize(auto& /*archive*/) {}
};

/// Once the window is open, this job carries every change and query to the store. Backups and
/// catching up have jobs of their own.
struct StoreRequest {
    static constexpr std::string_view key = "saves";
    using Task = std::variant<Change, Reconnect, Filter, ProgressQuery, PuzzleQuery>;
    struct Reply {
        std::optional<std::string> save_error;
        std::optional<std::string> news;
        Report report;

        void serialize(auto& archive) { archive(save_error, news, report); }
    };

    Task task;

    void serialize(auto& archive) { archive(task); }
};

/// Returns the job type that answers a `StoreRequest`. The store must outlive it.
JobType store_job(Store& store);

}  // namespace parlour::saves
