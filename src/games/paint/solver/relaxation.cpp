#include "games/paint/solver/relaxation.hpp"

#include <algorithm>
#include <cmath>

namespace parlour::paint {
namespace {

/// The scale keeps every real cost below this, and so within 16 bits.
constexpr int beyond_reach = 30'000;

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

/// A pass is the working memory for filling one table. Lanes are paints here. Row sets with as many
/// rows do not depend on each other, so a few are filled together, which keeps the processor busy.
template <int halves>
struct Relaxation::Pass {
    static constexpr int together = 4 / halves;
    /// This has the halves of the first row set, and then those of the next.
    using Batch = std::array<Lanes, std::size_t{together} * halves>;

    struct Column {
        Batch cost, sold;
        std::array<std::int16_t, together> by_cells;
        int stride;
    };

    /// This is what a block passes on to those with more columns.
    struct Finish {
        Batch after_move;  ///< This is the cost of a move that leaves the block, plus its finish.
        Batch sold;        ///< The credit of a move that leaves the block sells for this.
        std::array<std::int16_t, together> by_cells;  ///< This is the cost with no more peels.
    };

    Relaxation& table;
    int lane;
    const Lattice& lattice = table.lattice_;
    std::size_t width = static_cast<std::size_t>(lattice.columns().count()) * halves;
    PaintLanes prices{};
    /// This has the cost of peeling a row, for each group of rows in turn.
    std::vector<Lanes> row_costs;
    /// This has the best finish that starts by peeling a row, for each row set in turn.
    std::vector<Lanes> by_row = std::vector<Lanes>(width * together);
    std::vector<Finish> finishes = std::vector<Finish>(lattice.columns().count());

    /// Returns false if it is stopped.
    bool fill(const std::function<bool()>& should_stop) {
        for (int paint = 0; paint < lattice.paint_count(); ++paint)
            prices[paint / lane_count][paint % lane_count] = table.prices_[paint][lane];
        row_costs.reserve(width * lattice.rows().group_count());
        for (int group = 0; group < lattice.rows().group_count(); ++group) {
            for (int set = 0; set < lattice.columns().count(); ++set) {
                for (int half = 0; half < halves; ++half)
                    row_costs.push_back(
                        line_cost(lattice.in_row(group, set), prices, half, halves));
            }
        }

        int blocks_since_poll = 0;
        for (const std::vector<int>& layer : table.after_row_.layers()) {
            for (std::size_t first = 0; first < layer.size(); first += together) {
                blocks_since_poll += together * lattice.columns().count();
                if (blocks_since_poll > Lattice::few_blocks) {
                    if (should_stop()) return false;
                    blocks_since_poll = 0;
                }
                // A short batch repeats its last set.
                std::array<int, together> row_sets{};
                for (std::size_t index = 0; index < together; ++index) {
                    row_sets[index] = layer[std::min(first + index, layer.size() - 1)];
                    peel_rows(row_sets[index], &by_row[index * width]);
                }
                peel_columns(row_sets);
            }
        }
        return true;
    }

    void peel_rows(int row_set, Lanes* best) {
        const LineSets& rows = lattice.rows();
        const auto rest_after = [&](int group) {
            return table.after_row_[row_set - rows.groups[group].stride];
        };
        std::uint32_t groups = rows.groups_left[row_set];
        std::fill_n(best, width, in_every_lane(beyond_reach));
        // Taking three groups at a time saves most of the loading and storing of `best`.
        while (groups != 0) {
            std::array<const Lanes*, 3> costs{};
            std::array<const Lanes*, 3> rests{};
            for (int index = 0, group = 0; index < 3; ++index, groups &= groups - 1) {
                if (groups != 0) group = std::countr_zero(groups);
                costs[index] = &row_costs[group * width];
                rests[index] = rest_after(group);
            }
            for (std::size_t place = 0, end = width; place < end; ++place)
                best[place] = lesser(
                    lesser(best[place], costs[0][place] + rests[0][place]),
                    lesser(costs[1][place] + rests[1][place], costs[2][place] + rests[2][place]));
        }
    }

    Column column_of(int group, const std::array<int, together>& row_sets) const {
        Column column{.stride = lattice.columns().groups[group].stride};
        for (int index = 0; index < together; ++index) {
            const PaintCounts line = lattice.in_column(group, row_sets[index]);
            for (int half = 0; half < halves; ++half) {
                column.cost[index * halves + half] = line_cost(line, prices, half, halves);
                column.sold[index * halves + half] = (in_lanes(line, half) > 0) & prices[half];
            }
            column.by_cells[index] =
                price_of_all(lattice.changed_in_column(group, row_sets[index]), prices, halves)[0];
        }
        return column;
    }

    void peel_columns(const std::array<int, together>& row_sets) {
        const LineSets& sets = lattice.columns();
        std::array<Column, Lattice::most_groups> columns;
        for (int group = 0; group < sets.group_count(); ++group)
            columns[group] = column_of(group, row_sets);

        const Lanes one_move = in_every_lane(table.scale_);
        std::array<Lanes*, together> after_row{};
        std::array<std::int16_t*, together> costs{};
        for (int index = 0; index < together; ++index) {
            after_row[index] = table.after_row_[row_sets[index]];
            costs[index] = &table.costs_[table.place_of({row_sets[index], 0}) + lane];
            std::fill_n(after_row[index], halves, one_move);
        }
        Finish* const done = finishes.data();
        const Lanes* const by_rows = by_row.data();
        const std::size_t step = table.tables_;
        const std::size_t row_step = width;
        done[0].after_move.fill(one_move);
        for (int set = 1, count = sets.count(); set < count; ++set) {
            Batch by_column;
            by_column.fill(in_every_lane(beyond_reach));
            for_each_bit(sets.groups_left[set], [&](int group) {
                const Batch& rest = done[set - columns[group].stride].after_move;
                for (std::size_t place = 0; place < rest.size(); ++place)
                    by_column[place] =
                        lesser(by_column[place], columns[group].cost[place] + rest[place]);
            });

            const Column& first = columns[std::countr_zero(sets.groups_left[set])];
            const Finish& without_first = done[set - first.stride];
            Finish& finish = done[set];
            for (int index = 0; index < together; ++index)
                finish.by_cells[index] = static_cast<std::int16_t>(without_first.by_cells[index] +
                                                                   first.by_cells[index]);
            for (int index = 0; index < together; ++index) {
                Lanes best = in_every_lane(finish.by_cells[index]);
                for (int half = 0; half < halves; ++half)
                    best = lesser(
                        by_column[index * halves + half],
                        lesser(by_rows[index * row_step + std::size_t{halves} * set + half], best));
                best = least(best);
                for (int half = 0; half < halves; ++half) {
                    const int place = index * halves + half;
                    finish.sold[place] = without_first.sold[place] | first.sold[place];
                    finish.after_move[place] = best + one_move - finish.sold[place];
                    after_row[index][set * halves + half] =
                        lesser(finish.after_move[place], by_column[place]);
                }
                costs[index][set * step] = best[0];
            }
        }
    }
};

Relaxation::Relaxation(const Lattice& lattice, int most_tables)
    : lattice_(lattice),
      scale_(beyond_reach / ((lattice.size().rows + 2) * (lattice.size().columns + 2))),
      halves_(lattice.paint_count() > lane_count ? 2 : 1),
      most_tables_(most_tables),
      after_row_(lattice, halves_) {}

int Relaxation::make_room() {
    if (filled_ == tables_ && tables_ < most_tables_) {
        // Most boards need one table, which is far quicker to fill and to read on its own.
        const int wider = tables_ == 0 && most_tables_ == lane_count ? 1 : most_tables_;
        std::vector<std::int16_t> costs(static_cast<std::size_t>(lattice_.block_count()) * wider +
                                        lane_count);
        for (std::size_t block = 0; tables_ == 1 && block + lane_count < costs_.size(); ++block)
            costs[block * wider] = costs_[block];
        costs_ = std::move(costs);
        tables_ = wider;
        for (int lane = 0; lane < tables_; ++lane) in_use_[lane] = -1;
    }
    if (filled_ < tables_) return filled_++;
    const Lanes bounds = cost_of(lattice_.whole());
    int weakest = 0;
    for (int lane = 1; lane < tables_; ++lane) {
        if (bounds[lane] < bounds[weakest]) weakest = lane;
    }
    return weakest;
}

std::optional<Account> Relaxation::tabulate(const Prices& prices,
                                            const std::function<bool()>& should_stop) {
    const int lane = make_room();
    for (int paint = 0; paint < lattice_.paint_count(); ++paint)
        prices_[paint][lane] = static_cast<std::int16_t>(std::lround(prices[paint] * scale_));
    const bool filled = halves_ == 1 ? Pass<1>{*this, lane}.fill(should_stop)
                                     : Pass<2>{*this, lane}.fill(should_stop);
    return filled ? std::optional{trace(lane)} : std::nullopt;
}

void Relaxation::take_face_values(std::span<const std::int16_t> moves) {
    const int lane = make_room();
    for (Lanes& price : prices_) price[lane] = static_cast<std::int16_t>(scale_);

    for (std::size_t block = 0; block < moves.size(); ++block)
        costs_[block * tables_ + lane] = static_cast<std::int16_t>(moves[block] * scale_);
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
