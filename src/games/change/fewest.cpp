#include "games/change/fewest.hpp"

#include <algorithm>
#include <limits>

namespace parlour::change {

std::optional<Way> fewest_coins(Cents amount, const CoinSet& coins) {
    constexpr int impossible = std::numeric_limits<int>::max() - 1;
    std::vector<int> fewest(amount + 1, impossible);
    fewest[0] = 0;
    for (const Cents coin : coins.values()) {
        for (Cents total = coin; total <= amount; ++total) {
            fewest[total] = std::min(fewest[total], fewest[total - coin] + 1);
        }
    }
    if (fewest[amount] == impossible) return std::nullopt;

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

}  // namespace parlour::change
