#pragma once

#include <stop_token>

#include "games/change/solver/count.hpp"

namespace parlour::change {

/// Ways can be listed only for these amounts. One way of the largest can be a line of 3 MB.
inline constexpr Range listable_range{0, 1'000'000};

/// Lists the ways to make an amount, in the handout's order: more of a larger coin comes first. Its
/// memory does not depend on how many ways there are.
class WayList {
public:
    static Result<WayList> create(Cents amount, CoinSet coins, const std::stop_token& stop = {});

    const Count& size() const { return size_; }

    /// Returns up to `most` ways from `position`, counted from 0. A far position is reached by
    /// `way_at`, which may refuse if there are very many coins.
    Result<std::vector<Way>> slice(const Count& position, std::size_t most,
                                   const std::stop_token& stop = {}) const;

    /// Steps to the next way. Returns false, and leaves `way` unusable, if it was the last.
    bool advance(Way& way) const;

private:
    WayList(Cents amount, CoinSet coins, Count size);

    /// Returns whether the coins from index `first` on can make the amount.
    bool can_make(Cents amount, std::size_t first) const;
    /// Completes a way from index `first` on with the earliest choice that makes the amount.
    void fill(Way& way, std::size_t first, Cents amount) const;

    Cents amount_;
    CoinSet coins_;
    Count size_;
    /// Each amount has the least n for which the n smallest kinds of coin can make it.
    std::vector<std::uint16_t> kinds_needed_;
};

/// Returns the way at `position` in the handout's order, without walking there. The position counts
/// from 0 and must be within the list. Refuses at once if the jump would take many seconds.
Result<Way> way_at(Cents amount, const CoinSet& coins, Count position, const std::stop_token& stop);

}  // namespace parlour::change
