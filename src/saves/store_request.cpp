#include "saves/store_request.hpp"

#include "base/job_bytes.hpp"

namespace parlour::saves {

JobType store_job(Store& store) {
    return job_type<StoreRequest>([&store](const StoreRequest& request,
                                           const JobContext& /*context*/) {
        Report report;
        if (const auto* change = std::get_if<Change>(&request.task)) {
            store.save(*change);
        } else if (const auto* filter = std::get_if<Filter>(&request.task)) {
            store.read([&](Database& database) {
                constexpr int trend_games = 60;
                report = {database.result_counts(), database.games(*filter),
                          database.games(
                              {.kind = filter->kind, .mode = filter->mode, .most = trend_games})};
            });
        } else if (const auto* query = std::get_if<WasSeen>(&request.task)) {
            store.read([&](Database& database) { report.seen = database.was_seen(query->code); });
        } else {
            store.reconnect();
        }
        return StoreRequest::Reply{store.save_error(), store.take_rescue_message(), report};
    });
}

}  // namespace parlour::saves
