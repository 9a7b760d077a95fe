#include "saves/store_request.hpp"

#include "base/job_bytes.hpp"
#include "saves/stored_progress.hpp"

namespace parlour::saves {

JobType store_job(Store& store) {
    return job_type<StoreRequest>([&store](const StoreRequest& request,
                                           const JobContext& /*context*/) {
        Report report;
        if (const auto* change = std::get_if<Change>(&request.task)) {
            store.save(*change);
        } else if (const auto* filter = std::get_if<Filter>(&request.task)) {
            store.read([&](Database& database) { report.games = database.games(*filter); });
        } else if (const auto* progress = std::get_if<ProgressQuery>(&request.task)) {
            store.read([&](Database& database) {
                constexpr int trend_games = 60;
                const Filter& page = progress->page;
                report = {
                    database.games(page), database.result_counts(),
                    database.games({.kind = page.kind, .mode = page.mode, .most = trend_games})};
            });
        } else if (const auto* puzzle = std::get_if<PuzzleQuery>(&request.task)) {
            store.read([&](Database& database) {
                report = {.games = database.games(games_of_puzzle(puzzle->code)),
                          .key_seen = database.was_seen(puzzle->code)};
            });
        } else {
            store.reconnect();
        }
        return StoreRequest::Reply{store.save_error(), store.take_news(), report};
    });
}

}  // namespace parlour::saves
