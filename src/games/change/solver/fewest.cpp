#include "games/change/solver/fewest.hpp"

#include <algorithm>
#include <limits>

namespace parlour::change {

namespace {

constexpr int unpayable = std::numeric_limits<int>::max() - 1;

}  // namespace

std::optional<Way> fewest_coins(Cents amount, const CoinSet& coins) {
    std::vector<int> fewest(amount + 1, unpayable);
    fewest[0] = 0;
    for (const Cents coin : coins.values()) {
        for (Cents total = coin; total <= amount; ++total) {
            fewest[total] = std::min(fewest[total], fewest[total - coin] + 1);
        }
    }
    if (fewest[amount] == unpayable) return std::nullopt;

    Way way(coins.size());
    for (std::size_t index = 0; index < coins.size(); ++index) {
        const Cents coin = coins[index];
        for (; coin <= amount && fewest[amount - coin] + 1 == fewest[amount]; amount -= coin) {
            ++way[index];
        }
    }
    return way;
}

std::optional<Way> greedy_way(Cents amount, const CoinSet& coins) {
    Way way;
    for (const Cents coin : coins.values()) {
        way.push_back(amount / coin);
        amount %= coin;
    }
    if (amount > 0) return std::nullopt;
    return way;
}

// If there is a counterexample, there is one below the sum of the two largest coins (Kozen and
// Zaks).
std::optional<Counterexample> smallest_counterexample(const CoinSet& coins,
                                                      const std::stop_token& stop) {
    if (coins.size() < 2) return std::nullopt;
    // Up to the first counterexample, the fewest coins are greedy's.
    std::vector<int> fewest{0};
    for (Cents amount = 1; amount < coins[0] + coins[1] && !stop.stop_requested(); ++amount) {
        std::optional<int> greedy;
        for (const Cents coin : coins.values()) {
            if (coin > amount) continue;
            const int count = std::min(fewest[amount - coin] + 1, unpayable);
            if (greedy && count < *greedy)
                return Counterexample{amount, greedy_way(amount, coins),
                                      *fewest_coins(amount, coins)};
            if (!greedy) greedy = count;
        }
        fewest.push_back(greedy.value_or(unpayable));
    }
    return std::nullopt;
}

}  // namespace parlour::change
