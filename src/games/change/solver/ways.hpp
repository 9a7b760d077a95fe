#pragma once

#include <stop_token>

#include "games/change/solver/count.hpp"

namespace parlour::change {

/// The amounts whose ways can be listed. One way of the largest is a line of 3 MB.
inline constexpr Range listable_range{0, 1'000'000};

/// The ways to make an amount, in the handout's order: more of a larger coin comes first.
/// Its memory does not depend on how many there are.
class WayList {
public:
    static Result<WayList> create(Cents amount, CoinSet coins, const std::stop_token& stop = {});

    const Count& size() const { return size_; }

    /// Up to `most` ways from a position counted from 0. A far position is reached without walking
    /// there, which for very many coins can be refused.
    Result<std::vector<Way>> slice(const Count& position, std::size_t most,
                                   const std::stop_token& stop = {}) const;

    /// Steps to the following way. False after the last one.
    bool advance(Way& way) const;

private:
    WayList(Cents amount, CoinSet coins, Count size);

    /// Whether the coins from index `first` on can make the amount.
    bool can_make(Cents amount, std::size_t first) const;
    /// Completes a way from index `first` on with the earliest choice that makes the amount.
    void fill(Way& way, std::size_t first, Cents amount) const;

    Cents amount_;
    CoinSet coins_;
    Count size_;
    /// For each amount, how many of the smallest coins it needs to choose from.
    std::vector<std::uint16_t> kinds_needed_;
};

/// The way at a position in the handout's order, counted from 0 and within the list, found without
/// walking there. Refuses at once if that would take many seconds.
Result<Way> way_at(Cents amount, const CoinSet& coins, Count position, const std::stop_token& stop);

}  // namespace parlour::change
