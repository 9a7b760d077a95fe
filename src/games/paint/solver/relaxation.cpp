#include "games/paint/solver/relaxation.hpp"

#include <algorithm>
#include <cmath>

namespace parlour::paint {
namespace {

/// The scale keeps every real cost below this, and so within 16 bits.
constexpr int beyond_reach = 30'000;
/// All the tables together hold this many costs, which take 64 MB.
constexpr int most_costs = 1 << 25;

/// This has a lane for each paint.
using PaintLanes = std::array<Lanes, most_paints / lane_count>;

/// Returns the total price of the cells, in every lane.
Lanes price_of_all(PaintCounts cells, const PaintLanes& prices, int halves) {
    Lanes worth{};
    for (int half = 0; half < halves; ++half) worth += in_lanes(cells, half) * prices[half];
    return total(worth);
}

/// Returns, in each paint's lane, the price of a line's wrong cells when it is peeled in that
/// paint.
Lanes line_cost(PaintCounts line, const PaintLanes& prices, int half, int halves) {
    return price_of_all(line, prices, halves) - in_lanes(line, half) * prices[half];
}

}  // namespace

/// A pass is the working memory for filling one table. Lanes are paints here. The vectors are
/// indexed by column set, with the halves of a set side by side.
struct Relaxation::Pass {
    PaintLanes prices{};
    /// This has the cost of peeling a row, for each group of rows in turn.
    std::vector<Lanes> row_costs;
    std::vector<Lanes> by_row;  ///< This is the best finish that starts by peeling a row.
    /// This is the cost of a move that leaves the block, plus the block's finish.
    std::vector<Lanes> after_move;
    /// This is the cost of finishing with no more peels. It has no halves.
    std::vector<Lanes> by_cells;
    std::vector<Lanes> sold;  ///< The credit of a move that leaves the block sells for this.
};

Relaxation::Relaxation(const Lattice& lattice)
    : lattice_(lattice),
      scale_(beyond_reach / ((lattice.size().rows + 2) * (lattice.size().columns + 2))),
      halves_(lattice.paint_count() > lane_count ? 2 : 1),
      tables_(std::clamp(most_costs / lattice.block_count(), 2, lane_count)),
      costs_(static_cast<std::size_t>(lattice.block_count()) * tables_ + lane_count),
      after_row_(lattice, halves_) {
    for (int lane = 0; lane < tables_; ++lane) in_use_[lane] = -1;
}

std::optional<Account> Relaxation::tabulate(int lane, const Prices& prices,
                                            const std::function<bool()>& should_stop) {
    const std::vector<Lanes> blank(static_cast<std::size_t>(lattice_.columns().count()) * halves_);
    Pass pass{.by_row = blank, .after_move = blank, .by_cells = blank, .sold = blank};
    for (int paint = 0; paint < lattice_.paint_count(); ++paint) {
        prices_[paint][lane] = static_cast<std::int16_t>(std::lround(prices[paint] * scale_));
        pass.prices[paint / lane_count][paint % lane_count] = prices_[paint][lane];
    }
    for (int group = 0; group < lattice_.rows().group_count(); ++group) {
        for (int set = 0; set < lattice_.columns().count(); ++set) {
            for (int half = 0; half < halves_; ++half)
                pass.row_costs.push_back(
                    line_cost(lattice_.in_row(group, set), pass.prices, half, halves_));
        }
    }
    int blocks_since_poll = 0;
    for (const int row_set : after_row_.order()) {
        blocks_since_poll += lattice_.columns().count();
        if (blocks_since_poll > Lattice::few_blocks) {
            if (should_stop()) return std::nullopt;
            blocks_since_poll = 0;
        }
        peel_rows(pass, row_set);
        halves_ == 1 ? peel_columns<1>(pass, row_set, lane) : peel_columns<2>(pass, row_set, lane);
    }
    return trace(lane);
}

void Relaxation::tabulate_at_face_value(int lane) {
    for (Lanes& price : prices_) price[lane] = static_cast<std::int16_t>(scale_);
    const std::vector<std::int16_t> moves = costs_at_face_value(lattice_);
    for (std::size_t block = 0; block < moves.size(); ++block)
        costs_[block * tables_ + lane] = static_cast<std::int16_t>(moves[block] * scale_);
}

void Relaxation::peel_rows(Pass& pass, int row_set) {
    const std::size_t width = pass.by_row.size();
    std::ranges::fill(pass.by_row, in_every_lane(beyond_reach));
    for_each_bit(lattice_.rows().groups_left[row_set], [&](int group) {
        const Lanes* rest = after_row_[row_set - lattice_.rows().groups[group].stride];
        const Lanes* cost = &pass.row_costs[group * width];
        Lanes* best = pass.by_row.data();
        for (std::size_t set = 0; set < width; ++set)
            best[set] = lesser(best[set], cost[set] + rest[set]);
    });
}

template <int halves>
void Relaxation::peel_columns(Pass& pass, int row_set, int lane) {
    using ByPaint = std::array<Lanes, halves>;
    struct Column {
        ByPaint cost, sold;
        Lanes by_cells;
        int stride;
    };
    const LineSets& sets = lattice_.columns();
    std::array<Column, Lattice::most_groups> columns;
    for (int group = 0; group < sets.group_count(); ++group) {
        const PaintCounts line = lattice_.in_column(group, row_set);
        Column& column = columns[group];
        for (int half = 0; half < halves; ++half) {
            column.cost[half] = line_cost(line, pass.prices, half, halves);
            column.sold[half] = (in_lanes(line, half) > 0) & pass.prices[half];
        }
        column.by_cells =
            price_of_all(lattice_.changed_in_column(group, row_set), pass.prices, halves);
        column.stride = sets.groups[group].stride;
    }

    const Lanes one_move = in_every_lane(scale_);
    Lanes* after_row = after_row_[row_set];
    std::int16_t* costs = &costs_[place_of({row_set, 0}) + lane];
    const std::size_t step = tables_;
    for (int half = 0; half < halves; ++half) pass.after_move[half] = after_row[half] = one_move;
    for (int set = 1, count = sets.count(); set < count; ++set) {
        const Column& first = columns[std::countr_zero(sets.groups_left[set])];
        Lanes best = pass.by_cells[set] = pass.by_cells[set - first.stride] + first.by_cells;
        ByPaint by_column;
        by_column.fill(in_every_lane(beyond_reach));
        for_each_bit(sets.groups_left[set], [&](int group) {
            const Lanes* rest = &pass.after_move[(set - columns[group].stride) * halves];
            for (int half = 0; half < halves; ++half)
                by_column[half] = lesser(by_column[half], columns[group].cost[half] + rest[half]);
        });
        for (int half = 0; half < halves; ++half)
            best = lesser(by_column[half], lesser(pass.by_row[set * halves + half], best));
        best = least(best);
        for (int half = 0; half < halves; ++half) {
            const int place = set * halves + half;
            pass.sold[place] = pass.sold[place - first.stride * halves] | first.sold[half];
            pass.after_move[place] = best + one_move - pass.sold[place];
            after_row[place] = lesser(pass.after_move[place], by_column[half]);
        }
        costs[set * step] = best[0];
    }
}

bool Relaxation::sells(Block block, int paint) const {
    return lattice_.contents(block).cells[paint] > 0;
}

std::optional<Peel> Relaxation::cheapest_peel(Block block, int lane) const {
    std::vector<Peel> choices;
    const auto add_columns = [&](int row) {
        for_each_bit(lattice_.columns().groups_left[block.columns],
                     [&](int column) { choices.push_back(Peel::of(row, column)); });
    };
    add_columns(Peel::none);
    for_each_bit(lattice_.rows().groups_left[block.rows], [&](int row) {
        add_columns(row);
        choices.push_back(Peel::of(row, Peel::none));
    });
    for (Peel peel : choices) {
        const Block next = lattice_.after(block, peel);
        for (peel.paint = 0; std::cmp_less(peel.paint, lattice_.paint_count()); ++peel.paint) {
            const Lanes excess = worth_of(lattice_.covered(block, peel).without(peel.paint)) +
                                 cost_of(next) - cost_of(block);
            const int unpaid = scale_ + excess[lane];
            if (unpaid <= 0 || (unpaid <= prices_[peel.paint][lane] && sells(next, peel.paint)))
                return peel;
        }
    }
    return std::nullopt;
}

Account Relaxation::trace(int lane) const {
    Account account;
    const auto buy = [&](PaintCounts cells) {
        for (int paint = 0; paint < lattice_.paint_count(); ++paint)
            account.bought[paint] += cells[paint];
    };
    Block block = lattice_.whole();
    while (const std::optional<Peel> peel = cheapest_peel(block, lane)) {
        ++account.moves;
        buy(lattice_.covered(block, *peel).without(peel->paint));
        block = lattice_.after(block, *peel);
        if (sells(block, peel->paint)) --account.bought[peel->paint];
    }
    buy(lattice_.contents(block).changed);
    return account;
}

}  // namespace parlour::paint
