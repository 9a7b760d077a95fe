#include "games/paint/rules/solver/face_value.hpp"

#include <algorithm>
#include <array>

#include "games/paint/rules/solver/lanes.hpp"
#include "games/paint/rules/solver/row_layers.hpp"

namespace parlour::paint {
namespace {

constexpr int out_of_the_question = 10'000;

/// Part of a plan, or the cheapest of several. It has a lane for each paint that a move may have.
struct Finish {
    Lanes cost{};
    /// The credits that it could spend. The low byte has a bit for each paint with a wrong cell,
    /// and the high byte for each with two or more.
    Lanes needs{};

    static Finish none() { return {in_every_lane(out_of_the_question)}; }

    static Finish of_cells(Tally cells) {
        int needs = 0;
        for (int paint = 0; paint < lane_count; ++paint)
            needs |= ((cells[paint] > 0 ? 1 : 0) | (cells[paint] > 1 ? 0x100 : 0)) << paint;
        return {in_every_lane(cells.sum()), in_every_lane(needs)};
    }

    /// Peeling a line in a paint that it lacks never helps.
    static Finish of_line(Tally line) {
        Finish finish = of_cells(line);
        const Lanes right = in_lanes(line);
        return {right > 0 ? finish.cost - right : in_every_lane(out_of_the_question),
                finish.needs & ~(own_bit() | own_bit() << 8)};
    }

    static Lanes own_bit() { return Lanes{1, 2, 4, 8, 16, 32, 64, 128}; }

    Finish operator+(Finish rest) const {
        return {cost + rest.cost, needs | rest.needs | (needs & rest.needs) << 8};
    }

    /// Where both cost the same, a credit that either could spend can be spent.
    void take_if_cheaper(Finish other) {
        const Lanes least_cost = lesser(cost, other.cost);
        needs = (needs & (cost == least_cost)) | (other.needs & (other.cost == least_cost));
        cost = least_cost;
    }

    /// The cheapest over all paints, in every lane.
    Finish cheapest() const {
        const Lanes least_cost = least(cost);
        return {least_cost, all_bits(needs & (cost == least_cost))};
    }

    /// With a move before it. `present` is the needs of all the cells that the move leaves.
    Finish after_a_move(Lanes present) const {
        const Lanes sold = (needs & own_bit()) != 0;
        const Lanes spent = own_bit() & ~(needs >> 8);
        // A finish that costs one more, and could spend the credit, is as good as these.
        const Lanes rivals = present & ((present & own_bit()) != 0);
        return {cost + 1 + sold, sold ? needs & ~spent : needs | rivals};
    }
};

/// The lists go by column set.
class Table {
public:
    explicit Table(const Lattice& lattice)
        : lattice_(lattice),
          width_(lattice.columns().count()),
          after_row_(lattice),
          by_row_(width_),
          after_move_(width_),
          by_cells_(width_),
          all_cells_(width_) {
        for (int group = 0; group < lattice.rows().group_count(); ++group) {
            for (int set = 0; set < lattice.columns().count(); ++set)
                rows_.push_back(Finish::of_line(lattice.in_row(group, set)));
        }
    }

    std::vector<std::int16_t> fill() {
        std::vector<std::int16_t> costs(lattice_.block_count());
        for (const int row_set : after_row_.order()) {
            peel_rows(row_set);
            peel_columns(row_set, &costs[lattice_.index_of({row_set, 0})]);
        }
        return costs;
    }

private:
    void peel_rows(int row_set) {
        std::ranges::fill(by_row_, Finish::none());
        for_each_bit(lattice_.rows().groups_left[row_set], [&](int group) {
            const Finish* rest = after_row_[row_set - lattice_.rows().groups[group].stride];
            const Finish* row = &rows_[group * width_];
            for (std::size_t set = 0; set < width_; ++set)
                by_row_[set].take_if_cheaper(row[set] + rest[set]);
        });
    }

    void peel_columns(int row_set, std::int16_t* costs) {
        struct Column {
            Finish peeled, changed, cells;
            int stride = 0;
        };
        const LineSets& sets = lattice_.columns();
        std::array<Column, Lattice::most_groups> columns;
        for (int group = 0; group < sets.group_count(); ++group) {
            const Tally line = lattice_.in_column(group, row_set);
            columns[group] = {Finish::of_line(line),
                              Finish::of_cells(lattice_.changed_in_column(group, row_set)),
                              Finish::of_cells(line), sets.groups[group].stride};
        }

        Finish* after_row = after_row_[row_set];
        after_move_[0] = after_row[0] = {in_every_lane(1)};
        for (int set = 1; set < sets.count(); ++set) {
            const Column& first = columns[std::countr_zero(sets.groups_left[set])];
            by_cells_[set] = by_cells_[set - first.stride] + first.changed;
            all_cells_[set] = all_cells_[set - first.stride] + first.cells;
            Finish by_column = Finish::none();
            for_each_bit(sets.groups_left[set], [&](int group) {
                by_column.take_if_cheaper(columns[group].peeled +
                                          after_move_[set - columns[group].stride]);
            });
            Finish best = by_column;
            best.take_if_cheaper(by_row_[set]);
            best.take_if_cheaper(by_cells_[set]);
            best = best.cheapest();
            costs[set] = best.cost[0];
            after_move_[set] = best.after_a_move(all_cells_[set].needs);
            by_column.take_if_cheaper(after_move_[set]);
            after_row[set] = by_column;
        }
    }

    const Lattice& lattice_;
    std::size_t width_;
    std::vector<Finish> rows_;  ///< Of peeling each group of rows in turn.
    /// For every block: when a move has taken its row, and may still take a column.
    RowLayers<Finish> after_row_;
    std::vector<Finish> by_row_;
    std::vector<Finish> after_move_;
    std::vector<Finish> by_cells_;
    std::vector<Finish> all_cells_;
};

}  // namespace

std::vector<std::int16_t> costs_at_face_value(const Lattice& lattice) {
    return Table{lattice}.fill();
}

}  // namespace parlour::paint
