#include "games/change/view/jobs.hpp"

namespace parlour::change {

GameRecord DealCoins::run(const JobContext& /*context*/) const {
    Random dice = random;
    return unplayed<Rules>(random_puzzle(dice, goal));
}

std::vector<AmountAnswers> ChartAmounts::run(const JobContext& /*context*/) const {
    const auto count = [](const std::optional<Way>& way) {
        return way ? static_cast<int>(coin_count(*way)) : 0;
    };
    std::vector<AmountAnswers> answers;
    for (Cents amount = 0; amount <= playable_amounts.high; ++amount) {
        answers.push_back({count(fewest_coins(amount, coins)), count(greedy_way(amount, coins)),
                           count_playable_ways(amount, coins)});
    }
    return answers;
}

}  // namespace parlour::change
