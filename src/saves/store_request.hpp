#pragma once

#include "base/job.hpp"
#include "saves/store.hpp"
#include "saves/summary.hpp"

namespace parlour::saves {

/// A report answers a query. For a `Filter`, it holds what one page of the progress screen needs.
struct Report {
    std::vector<ResultCount> results;
    std::vector<GameRecord> games;
    std::vector<GameRecord> latest;  ///< The trend is drawn from these recent games.

    bool seen = false;  ///< A `WasSeen` query fills in only this field.

    void serialize(auto& archive) { archive(results, games, latest, seen); }
};

struct WasSeen {
    std::string code;

    void serialize(auto& archive) { archive(code); }
};

struct Reconnect {
    void serialize(auto& /*archive*/) {}
};

/// Once the window is open, this job carries every change and query to the store. Backups have jobs
/// of their own.
struct StoreRequest {
    static constexpr std::string_view key = "saves";
    /// A filter asks for a report.
    using Task = std::variant<Change, Reconnect, Filter, WasSeen>;
    struct Reply {
        std::optional<std::string> save_error;
        std::optional<std::string> rescue_message;
        Report report;

        void serialize(auto& archive) { archive(save_error, rescue_message, report); }
    };

    Task task;

    void serialize(auto& archive) { archive(task); }
};

/// Returns the job type that answers a `StoreRequest`. The store must outlive it.
JobType store_job(Store& store);

}  // namespace parlour::saves
