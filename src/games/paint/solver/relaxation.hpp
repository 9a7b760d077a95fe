#pragma once

#include <array>
#include <cstring>
#include <functional>
#include <optional>
#include <vector>

#include "games/paint/solver/lanes.hpp"
#include "games/paint/solver/lattice.hpp"
#include "games/paint/solver/prices.hpp"
#include "games/paint/solver/row_layers.hpp"

namespace parlour::paint {

/// This finds lower bounds from a market in credits. If credits can be bought and sold at fixed
/// prices they drop out of the state, and the cheapest way to finish each block can be tabulated.
/// At any prices, that cost less the worth of the credits in hand is no more than the true number
/// of moves.
///
/// A credit sells only while its paint is still in the block, since otherwise nothing could use it.
/// Without this rule each paint's last move is free, and the bound is up to a move a paint weaker.
///
/// There is a table for each of up to eight sets of prices, one a lane. Costs are in units of
/// 1/`scale()` of a move; a lane that has not been filled gives the bound 0.
class Relaxation {
public:
    /// Once it has `most_tables`, which is at most `lane_count`, a new one replaces the weakest.
    Relaxation(const Lattice& lattice, int most_tables);

    /// Fills a lane for these prices, and returns the plan that is cheapest at them. If it is
    /// stopped it returns nullopt, and the tables can no longer be used.
    std::optional<Account> tabulate(const Prices& prices, const std::function<bool()>& should_stop);

    /// Fills a lane with `costs_at_face_value`.
    void take_face_values(std::span<const std::int16_t> moves);

    int scale() const { return scale_; }

    Lanes cost_of(Block block) const {
        Lanes costs;
        std::memcpy(&costs, &costs_[place_of(block)], sizeof costs);
        return costs & in_use_;
    }
    Lanes price_of(int paint) const { return prices_[paint]; }
    Lanes worth_of(PaintCounts credits) const {
        Lanes worth{};
        credits.for_each(
            [&](int paint, int count) { worth += prices_[paint] * in_every_lane(count); });
        return worth;
    }

private:
    template <int halves>
    struct Pass;

    std::size_t place_of(Block block) const {
        return static_cast<std::size_t>(lattice_.index_of(block)) * tables_;
    }
    /// Returns the lane for the next table.
    int make_room();

    /// Returns whether a move that leaves this block can sell its credit.
    bool sells(Block block, int paint) const;
    std::optional<Peel> cheapest_peel(Block block, int lane) const;
    Account trace(int lane) const;

    const Lattice& lattice_;
    int scale_;
    int halves_;  ///< It takes this many `Lanes`, 1 or 2, to give each paint a lane.
    std::array<Lanes, most_paints> prices_{};
    int most_tables_;
    int tables_ = 0;  ///< There is room for this many.
    int filled_ = 0;
    Lanes in_use_{};
    std::vector<std::int16_t> costs_;
    /// This is used while a table is filled, and has a lane for each *paint*. It holds the cost of
    /// finishing from a block when a move in that paint has taken its row, and may still take a
    /// column.
    RowLayers<Lanes> after_row_;
};

/// Returns a lower bound, in whole moves, for finishing each block with no credits in hand.
///
/// This is the market of `Relaxation` with every credit priced at one move, and with a stricter
/// rule: a credit sells only if a cheapest finish has a wrong cell to spend it on. Boards that are
/// short of every credit, such as diagonal stripes, lose their last credit or two. With the looser
/// rule, a million states all look one move better than they are.
std::vector<std::int16_t> costs_at_face_value(const Lattice& lattice);

}  // namespace parlour::paint
