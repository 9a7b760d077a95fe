#include "app/job_types.hpp"

#include "engine/daily.hpp"
#include "saves/store_request.hpp"

namespace parlour::ui {

std::vector<JobType> job_types(const GameList& games, saves::Store& store) {
    const auto deal = [&games](const DealPuzzle& request, const JobContext& /*context*/) {
        const GameModule& game = *games.find(request.game);
        return request.daily ? daily_puzzle(game, *request.daily)
                             : seeded_puzzle(game, request.seed).value();
    };
    std::vector<JobType> types{store_job(store), job_type<DealPuzzle>(deal)};
    for (const GameModule& game : games)
        types.insert(types.end(), game.jobs.begin(), game.jobs.end());
    return types;
}

}  // namespace parlour::ui
