#include "games/change/solver/ways.hpp"

#include <limits>

#include "base/text.hpp"
#include "games/change/rules/rules.hpp"

namespace parlour::change {
namespace {

constexpr std::uint16_t impossible = std::numeric_limits<std::uint16_t>::max();
static_assert(most_coins < impossible);

}  // namespace

Result<WayList> WayList::create(Cents amount, CoinSet coins, const std::stop_token& stop) {
    if (!listable_range.contains(amount)) {
        return fail("Ways are listed for amounts up to {}; larger ones can only be counted.",
                    group_digits(listable_range.high));
    }
    Result<Count> size = count_ways(amount, coins.values(), stop);
    if (!size) return fail(size.error());
    return WayList{amount, std::move(coins), std::move(*size)};
}

WayList::WayList(Cents amount, CoinSet coins, Count size)
    : amount_(amount),
      coins_(std::move(coins)),
      size_(std::move(size)),
      kinds_needed_(amount + 1, impossible) {
    kinds_needed_[0] = 0;
    for (std::size_t kinds = 1; kinds <= coins_.size(); ++kinds) {
        const Cents coin = coins_[coins_.size() - kinds];
        for (Cents total = coin; total <= amount; ++total) {
            if (kinds_needed_[total] == impossible && kinds_needed_[total - coin] != impossible) {
                kinds_needed_[total] = static_cast<std::uint16_t>(kinds);
            }
        }
    }
}

bool WayList::can_make(Cents amount, std::size_t first) const {
    return kinds_needed_[amount] <= coins_.size() - first;
}

void WayList::fill(Way& way, std::size_t first, Cents amount) const {
    for (std::size_t index = first; index < coins_.size(); ++index) {
        // Listable amounts fit 32 bits, in which division is much quicker.
        way[index] = static_cast<std::uint32_t>(amount) / static_cast<std::uint32_t>(coins_[index]);
        amount -= way[index] * coins_[index];
        for (; !can_make(amount, index + 1); amount += coins_[index]) --way[index];
    }
}

Result<std::vector<Way>> WayList::slice(const Count& position, std::size_t most,
                                        const std::stop_token& stop) const {
    constexpr int longest_walk = 10'000;
    if (position >= size_ || most == 0) return std::vector<Way>{};
    Way way(coins_.size());
    if (position <= longest_walk) {
        fill(way, 0, amount_);
        for (int step = position.convert_to<int>(); step > 0; --step) advance(way);
    } else {
        Result<Way> found = way_at(amount_, coins_, position, stop);
        if (!found) return fail(found.error());
        way = std::move(*found);
    }
    std::vector<Way> ways{way};
    while (ways.size() < most && advance(way)) ways.push_back(way);
    return ways;
}

bool WayList::advance(Way& way) const {
    // Give back coins, the smallest first, until smaller ones can make up for them.
    Cents freed = 0;
    for (std::size_t index = coins_.size(); index-- > 0;) {
        if (index + 1 == coins_.size()) {
            freed = way[index] * coins_[index];
            continue;
        }
        while (way[index] > 0) {
            --way[index];
            freed += coins_[index];
            if (can_make(freed, index + 1)) {
                fill(way, index + 1, freed);
                return true;
            }
        }
    }
    return false;
}

std::int64_t count_playable_ways(Cents amount, const CoinSet& coins) {
    return count_ways(amount, coins.values()).value().convert_to<std::int64_t>();
}

std::vector<Way> all_ways(const Puzzle& puzzle) {
    return WayList::create(puzzle.amount, puzzle.coins)
        .value()
        .slice(0, std::numeric_limits<std::size_t>::max())
        .value();
}

}  // namespace parlour::change
