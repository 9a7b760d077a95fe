#pragma once

#include "base/job.hpp"
#include "saves/summary.hpp"

namespace parlour::saves {

class Store;

/// Forgets a game in which no move was made.
struct DropUnplayed {
    std::int64_t id = 0;

    void serialize(auto& archive) { archive(id); }
};

struct EraseOwnPuzzle {
    std::int64_t id = 0;

    void serialize(auto& archive) { archive(id); }
};

struct EraseGames {
    void serialize(auto& /*archive*/) {}
};

/// A page of the progress screen.
struct Report {
    std::vector<ResultCount> results;
    std::vector<SavedGame> games;
    std::vector<SavedGame> latest;  ///< For the trend.

    void serialize(auto& archive) { archive(results, games, latest); }
};

/// Something to write, or a filter for a report. After the start, only these reach the store.
struct StoreRequest {
    static constexpr std::string_view key = "saves";

    using Task = std::variant<SavedGame, DropUnplayed, EraseGames, SettingValues, OwnPuzzle,
                              EraseOwnPuzzle, Filter>;
    struct Reply {
        std::optional<std::string> warning;
        Report report;

        void serialize(auto& archive) { archive(warning, report); }
    };

    Task task;

    void serialize(auto& archive) { archive(task); }
};

/// How those requests are answered. The store must outlive it.
JobType store_job(Store& store);

}  // namespace parlour::saves
