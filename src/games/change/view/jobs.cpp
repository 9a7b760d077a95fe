#include "games/change/view/jobs.hpp"

namespace parlour::change {

SavedGame DealCoins::run(const JobContext& /*context*/) const {
    Random dice = random;
    return unplayed<Rules>(random_puzzle(dice, goal));
}

Result<WayPage> ListWays::run(const JobContext& context) const {
    WayPage page{question, first, 0, {}, smallest_counterexample(question.coins, context.stop)};
    if (!listable_range.contains(question.amount)) {
        return count_ways(question.amount, question.coins.values(), context.stop)
            .map([&](const Count& total) {
                page.total = total;
                return page;
            });
    }
    const Result<WayList> list = WayList::create(question.amount, question.coins, context.stop);
    if (!list) return fail(list.error());
    page.total = list->size();
    return list->slice(first, WayPage::length, context.stop).map([&](const std::vector<Way>& ways) {
        page.ways = ways;
        return page;
    });
}

std::vector<AmountAnswers> ChartAmounts::run(const JobContext& /*context*/) const {
    const auto count = [](const std::optional<Way>& way) {
        return way ? static_cast<int>(coins_in(*way)) : 0;
    };
    std::vector<AmountAnswers> answers;
    for (Cents amount = 0; amount <= playable_amounts.high; ++amount) {
        answers.push_back({count(fewest_coins(amount, coins)), count(greedy_way(amount, coins)),
                           count_ways(amount, coins.values()).value().convert_to<std::int64_t>()});
    }
    return answers;
}

}  // namespace parlour::change
