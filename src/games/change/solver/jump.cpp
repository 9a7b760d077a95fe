// The ways with at least n of the first coin come first, and are as many as the ways to make what
// those n leave. So each coin's count is the largest n whose ways reach past the position.

#include "games/change/solver/ways.hpp"

#include <bit>

#include "base/text.hpp"

namespace parlour::change {
namespace {

/// This many additions take two or three seconds.
constexpr std::int64_t most_jump_additions = 100'000'000;

/// Finds the way at `position`, one coin at a time. `ways(amount)` must count with the current coin
/// and the smaller ones, and `drop(coin, left)` is called when a coin is finished with.
Result<Way> descend(Cents amount, const CoinSet& coins, Count position, const std::stop_token& stop,
                    const auto& ways, const auto& drop) {
    Way way(coins.size());
    for (std::size_t index = 0; index < coins.size(); ++index) {
        std::int64_t too_many = amount / coins[index] + 1;
        Count skipped = 0;
        while (too_many - way[index] > 1) {
            if (stop.stop_requested()) return fail("Stopped.");
            const std::int64_t middle = (way[index] + too_many) / 2;
            Count reach = ways(amount - middle * coins[index]);
            if (reach > position) {
                way[index] = middle;
            } else {
                too_many = middle;
                skipped = std::move(reach);
            }
        }
        position -= skipped;
        amount -= way[index] * coins[index];
        drop(coins[index], amount);
    }
    return way;
}

/// Counts afresh at each step, which suits a large amount and a few coins.
Result<Way> by_counting(Cents amount, const CoinSet& coins, Count position,
                        const std::stop_token& stop) {
    std::span<const Cents> rest = coins.values();
    // A part of a count that was within the limits is within them too.
    const auto ways = [&](Cents left) { return count_ways(left, rest).value(); };
    return descend(amount, coins, std::move(position), stop, ways,
                   [&](Cents, Cents) { rest = rest.subspan(1); });
}

/// Tabulates every smaller amount once, which suits many coins.
Result<Way> by_table(Cents amount, const CoinSet& coins, Count position,
                     const std::stop_token& stop) {
    std::vector<Count> table(amount + 1);
    table[0] = 1;
    for (const Cents coin : coins.values()) {
        for (Cents total = coin; total <= amount && !stop.stop_requested(); ++total)
            table[total] += table[total - coin];
    }
    const auto drop = [&](Cents coin, Cents left) {
        for (Cents total = left; total >= coin; --total) table[total] -= table[total - coin];
    };
    return descend(
        amount, coins, std::move(position), stop, [&](Cents left) { return table[left]; }, drop);
}

}  // namespace

Result<Way> way_at(Cents amount, const CoinSet& coins, Count position,
                   const std::stop_token& stop) {
    const std::int64_t table_work = 2 * amount * std::ssize(coins.values());
    std::int64_t counting_work = 0;
    for (std::size_t index = 0; index < coins.size() && counting_work <= table_work; ++index) {
        const auto steps = std::bit_width(static_cast<std::uint64_t>(amount / coins[index]));
        counting_work +=
            static_cast<std::int64_t>(steps) *
            cost_of_counting(amount, std::span{coins.values()}.subspan(index)).additions;
    }
    if (std::min(table_work, counting_work) > most_jump_additions) {
        return fail(
            "Jumping that far would take more than the limit of {} additions. Use a smaller "
            "amount, or fewer coins.",
            group_digits(most_jump_additions));
    }
    if (counting_work <= table_work) return by_counting(amount, coins, std::move(position), stop);
    return by_table(amount, coins, std::move(position), stop);
}

}  // namespace parlour::change
