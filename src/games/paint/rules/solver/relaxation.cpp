#include "games/paint/rules/solver/relaxation.hpp"

#include <algorithm>
#include <cmath>

#include "games/paint/rules/solver/face_value.hpp"

namespace parlour::paint {
namespace {

/// The scale keeps every real cost below this, and so within 16 bits.
constexpr int beyond_reach = 30'000;
/// Of all the tables together: 64 MB.
constexpr int most_costs = 1 << 25;

Lanes total(Lanes lanes) {
    int sum = 0;
    for (int lane = 0; lane < lane_count; ++lane) sum += lanes[lane];
    return in_every_lane(sum);
}

/// In each paint's lane, the price of a line's wrong cells when it is peeled in that paint.
Lanes line_cost(Tally line, Lanes prices) {
    const Lanes worth = in_lanes(line) * prices;
    return total(worth) - worth;
}

}  // namespace

/// What filling one table needs. Lanes are paints here, and the lists go by column set.
struct Relaxation::Pass {
    Lanes prices{};
    std::vector<Lanes> row_costs;   ///< For each group of rows in turn.
    std::vector<Lanes> by_row;      ///< The best finish that starts by peeling a row.
    std::vector<Lanes> after_move;  ///< The cost of a move that leaves this block, and of the rest.
    std::vector<Lanes> by_cells;    ///< Finishing with no more peels.
    std::vector<Lanes> sold;        ///< What the credit of that move sells for.
};

Relaxation::Relaxation(const Lattice& lattice)
    : lattice_(lattice),
      scale_(beyond_reach / ((lattice.size().rows + 2) * (lattice.size().columns + 2))),
      tables_(std::clamp(most_costs / lattice.block_count(), 2, lane_count)),
      costs_(static_cast<std::size_t>(lattice.block_count()) * tables_ + lane_count),
      after_row_(lattice) {
    for (int lane = 0; lane < tables_; ++lane) in_use_[lane] = -1;
}

std::optional<Account> Relaxation::tabulate(int lane, const Prices& prices,
                                            const std::function<bool()>& should_stop) {
    const std::vector<Lanes> blank(lattice_.columns().count());
    Pass pass{.by_row = blank, .after_move = blank, .by_cells = blank, .sold = blank};
    for (int paint = 0; paint < paint_count; ++paint) {
        prices_[paint][lane] = static_cast<std::int16_t>(std::lround(prices[paint] * scale_));
        pass.prices[paint] = prices_[paint][lane];
    }
    for (int group = 0; group < lattice_.rows().group_count(); ++group) {
        for (int set = 0; set < lattice_.columns().count(); ++set)
            pass.row_costs.push_back(line_cost(lattice_.in_row(group, set), pass.prices));
    }
    int unasked = 0;
    for (const int row_set : after_row_.order()) {
        unasked += lattice_.columns().count();
        if (unasked > Lattice::few_blocks) {
            if (should_stop()) return std::nullopt;
            unasked = 0;
        }
        peel_rows(pass, row_set);
        peel_columns(pass, row_set, lane);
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

void Relaxation::peel_columns(Pass& pass, int row_set, int lane) {
    struct Column {
        Lanes cost, by_cells, sold;
        int stride;
    };
    const LineSets& sets = lattice_.columns();
    std::array<Column, Lattice::most_groups> columns;
    for (int group = 0; group < sets.group_count(); ++group) {
        const Tally line = lattice_.in_column(group, row_set);
        columns[group] = {line_cost(line, pass.prices),
                          total(in_lanes(lattice_.changed_in_column(group, row_set)) * pass.prices),
                          (in_lanes(line) > 0) & pass.prices, sets.groups[group].stride};
    }

    const Lanes one_move = in_every_lane(scale_);
    Lanes* after_row = after_row_[row_set];
    std::int16_t* costs = &costs_[place_of({row_set, 0}) + lane];
    const std::size_t step = tables_;
    pass.after_move[0] = after_row[0] = one_move;
    for (int set = 1, count = sets.count(); set < count; ++set) {
        const Column& first = columns[std::countr_zero(sets.groups_left[set])];
        pass.by_cells[set] = pass.by_cells[set - first.stride] + first.by_cells;
        pass.sold[set] = pass.sold[set - first.stride] | first.sold;
        Lanes by_column = in_every_lane(beyond_reach);
        for_each_bit(sets.groups_left[set], [&](int group) {
            by_column = lesser(by_column,
                               columns[group].cost + pass.after_move[set - columns[group].stride]);
        });
        const Lanes best = least(lesser(by_column, lesser(pass.by_row[set], pass.by_cells[set])));
        pass.after_move[set] = best + one_move - pass.sold[set];
        after_row[set] = lesser(pass.after_move[set], by_column);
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
        for (peel.paint = 0; peel.paint < paint_count; ++peel.paint) {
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
    const auto buy = [&](Tally cells) {
        for (int paint = 0; paint < paint_count; ++paint) account.bought[paint] += cells[paint];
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
