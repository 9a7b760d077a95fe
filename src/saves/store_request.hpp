#pragma once

#include "base/job.hpp"
#include "saves/store.hpp"
#include "saves/summary.hpp"

namespace parlour::saves {

/// A page of the progress screen.
struct Report {
    std::vector<ResultCount> results;
    std::vector<SavedGame> games;
    std::vector<SavedGame> latest;  ///< For the trend.

    bool seen = false;  ///< The whole reply to `WasSeen`.

    void serialize(auto& archive) { archive(results, games, latest, seen); }
};

struct WasSeen {
    std::string code;

    void serialize(auto& archive) { archive(code); }
};

struct Reconnect {
    void serialize(auto& /*archive*/) {}
};

/// After the start, only these reach the store.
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

/// How those requests are answered. The store must outlive it.
JobType store_job(Store& store);

}  // namespace parlour::saves
