#include "app/job_types.hpp"

#include "base/job_bytes.hpp"
#include "classroom/jobs.hpp"
#include "engine/share_text.hpp"
#include "saves/backup.hpp"
#include "saves/store_request.hpp"

namespace parlour::ui {

std::vector<JobType> game_job_types(const GameList& games) {
    const auto deal = [&games](const DealPuzzle& request, const JobContext& /*context*/) {
        return request.run(games);
    };
    std::vector<JobType> types = classroom::job_types(games);
    const auto list = [&games](const ListLevels& request, const JobContext& /*context*/) {
        return request.run(games);
    };
    const auto recap = [&games](const RecapGames& request, const JobContext& context) {
        return request.run(games, context.stop);
    };
    types.insert(types.end(), {job_type<DealPuzzle>(deal), job_type<ListLevels>(list),
                               job_type<RecapGames>(recap)});
    for (const GameModule& game : games)
        types.insert(types.end(), game.jobs.begin(), game.jobs.end());
    return types;
}

std::vector<JobType> job_types(const GameList& games, saves::Store& store) {
    const auto back_up = [&store](const saves::BackUp& /*request*/, const JobContext& /*context*/) {
        return saves::back_up(store);
    };
    const auto restore = [&](const saves::Restore& request, const JobContext& context) {
        return context.read_file(request.file, {})
            .and_then(saves::read_backup)
            .and_then(
                [&](const saves::Backup& backup) { return saves::restore(store, games, backup); });
    };
    const auto catch_up = [&](const saves::CatchUp& request, const JobContext& /*context*/) {
        return saves::load_progress(store, games, request.codes);
    };
    std::vector<JobType> types = game_job_types(games);
    types.insert(types.end(),
                 {store_job(store), job_type<saves::BackUp>(back_up),
                  job_type<saves::Restore>(restore), job_type<saves::CatchUp>(catch_up)});
    return types;
}

}  // namespace parlour::ui
