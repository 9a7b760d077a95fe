#include "saves/store_request.hpp"

#include "saves/store.hpp"

namespace parlour::saves {
namespace {

struct TaskRunner {
    Database& database;
    Report& report;

    void operator()(const auto& record) const { database.save(record); }
    void operator()(const DropUnplayed& game) const { database.drop_unplayed(game.id); }
    void operator()(const EraseGames& /*all*/) const { database.erase_games(); }
    void operator()(const EraseOwnPuzzle& puzzle) const { database.erase_puzzle(puzzle.id); }
    void operator()(const Filter& filter) const {
        constexpr int trend_games = 60;
        report = {database.result_counts(), database.games(filter),
                  database.games({.kind = filter.kind, .mode = filter.mode, .most = trend_games})};
    }
};

}  // namespace

JobType store_job(Store& store) {
    return job_type<StoreRequest>(
        [&store](const StoreRequest& request, const JobContext& /*context*/) {
            StoreRequest::Reply reply;
            if (const auto* game = std::get_if<SavedGame>(&request.task)) {
                store.save(*game);
            } else {
                store.attempt([&](Database& database) {
                    std::visit(TaskRunner{database, reply.report}, request.task);
                });
            }
            reply.warning = store.take_warning();
            return reply;
        });
}

}  // namespace parlour::saves
