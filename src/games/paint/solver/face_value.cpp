#include "games/paint/solver/relaxation.hpp"

#include <algorithm>
#include <array>
#include <ranges>

#include "games/paint/solver/lanes.hpp"
#include "games/paint/solver/row_layers.hpp"

namespace parlour::paint {
namespace {

constexpr int out_of_the_question = 10'000;

/// Returns each paint's bit, in that paint's lane. `half` picks the first or second eight paints.
Lanes own_bit(int half) { return Lanes{1, 2, 4, 8, 16, 32, 64, 128} << (half * lane_count); }

/// A finish is part of a plan, or the cheapest of several such parts. It has a lane for each of
/// eight paints that a move may have, so more paints take two halves.
struct Finish {
    Lanes cost{};
    /// These say which credits the finish could spend. `needs` has a bit for each paint with a
    /// wrong cell, and `needs_two` for each with two or more.
    Lanes needs{};
    Lanes needs_two{};

    static Finish none() { return {in_every_lane(out_of_the_question)}; }

    static Finish of_cells(PaintCounts cells) {
        const auto more_than = [&](std::int16_t count) {
            return all_bits(((in_lanes(cells, 0) > count) & own_bit(0)) |
                            ((in_lanes(cells, 1) > count) & own_bit(1)));
        };
        return {in_every_lane(cells.sum()), more_than(0), more_than(1)};
    }

    /// Peeling a line in a paint that it lacks never helps.
    static Finish of_line(PaintCounts line, int half) {
        const Finish finish = of_cells(line);
        const Lanes right = in_lanes(line, half);
        return {right > 0 ? finish.cost - right : in_every_lane(out_of_the_question),
                finish.needs & ~own_bit(half), finish.needs_two & ~own_bit(half)};
    }

    Finish operator+(Finish rest) const {
        return {cost + rest.cost, needs | rest.needs,
                needs_two | rest.needs_two | (needs & rest.needs)};
    }

    /// Where both cost the same, a credit that either could spend can be spent.
    void take_if_cheaper(Finish other) {
        const Lanes least_cost = lesser(cost, other.cost);
        const Lanes mine = cost == least_cost;
        const Lanes theirs = other.cost == least_cost;
        *this = {least_cost, (needs & mine) | (other.needs & theirs),
                 (needs_two & mine) | (other.needs_two & theirs)};
    }

    /// Returns the cheapest finish of any lane, copied to every lane.
    Finish cheapest() const {
        const Lanes least_cost = least(cost);
        return {least_cost, all_bits(needs & (cost == least_cost)),
                all_bits(needs_two & (cost == least_cost))};
    }

    /// Returns this finish with one more move before it. `left` describes the cells that the move
    /// leaves.
    Finish after_a_move(const Finish& left, int half) const {
        const Lanes own = own_bit(half);
        const Lanes sold = (needs & own) != 0;
        // A finish that costs one more, and could spend the credit, is as good as these.
        const Lanes rivals = ~sold & ((left.needs & own) != 0);
        return {cost + 1 + sold, (needs & ~(own & ~needs_two)) | (left.needs & rivals),
                needs_two | (left.needs_two & rivals)};
    }
};

/// This fills the table of `costs_at_face_value`. Its vectors are indexed by column set, and then
/// by half if they differ by paint.
template <int halves>
class Table {
public:
    explicit Table(const Lattice& lattice)
        : lattice_(lattice),
          width_(static_cast<std::size_t>(lattice.columns().count()) * halves),
          after_row_(lattice, halves),
          by_row_(width_),
          after_move_(width_),
          by_cells_(lattice.columns().count()),
          all_cells_(lattice.columns().count()) {
        for (int group = 0; group < lattice.rows().group_count(); ++group) {
            for (int set = 0; set < lattice.columns().count(); ++set) {
                for (int half = 0; half < halves; ++half)
                    rows_.push_back(Finish::of_line(lattice.in_row(group, set), half));
            }
        }
    }

    std::vector<std::int16_t> fill() {
        std::vector<std::int16_t> costs(lattice_.block_count());
        for (const int row_set : after_row_.layers() | std::views::join) {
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
            for (std::size_t place = 0; place < width_; ++place)
                by_row_[place].take_if_cheaper(row[place] + rest[place]);
        });
    }

    void peel_columns(int row_set, std::int16_t* costs) {
        struct Column {
            std::array<Finish, halves> peeled;
            Finish changed, cells;
            int stride = 0;
        };
        const LineSets& sets = lattice_.columns();
        std::array<Column, Lattice::most_groups> columns;
        for (int group = 0; group < sets.group_count(); ++group) {
            const PaintCounts line = lattice_.in_column(group, row_set);
            columns[group] = {{},
                              Finish::of_cells(lattice_.changed_in_column(group, row_set)),
                              Finish::of_cells(line),
                              sets.groups[group].stride};
            for (int half = 0; half < halves; ++half)
                columns[group].peeled[half] = Finish::of_line(line, half);
        }

        Finish* after_row = after_row_[row_set];
        for (int half = 0; half < halves; ++half)
            after_move_[half] = after_row[half] = {in_every_lane(1)};
        for (int set = 1; set < sets.count(); ++set) {
            const Column& first = columns[std::countr_zero(sets.groups_left[set])];
            by_cells_[set] = by_cells_[set - first.stride] + first.changed;
            all_cells_[set] = all_cells_[set - first.stride] + first.cells;
            Finish best = by_cells_[set];
            std::array<Finish, halves> by_column;
            for (int half = 0; half < halves; ++half) {
                by_column[half] = Finish::none();
                for_each_bit(sets.groups_left[set], [&](int group) {
                    by_column[half].take_if_cheaper(
                        columns[group].peeled[half] +
                        after_move_[(set - columns[group].stride) * halves + half]);
                });
                best.take_if_cheaper(by_column[half]);
                best.take_if_cheaper(by_row_[set * halves + half]);
            }
            best = best.cheapest();
            costs[set] = best.cost[0];
            for (int half = 0; half < halves; ++half) {
                const int place = set * halves + half;
                after_move_[place] = best.after_a_move(all_cells_[set], half);
                by_column[half].take_if_cheaper(after_move_[place]);
                after_row[place] = by_column[half];
            }
        }
    }

    const Lattice& lattice_;
    std::size_t width_;
    /// This has the cost of peeling a row, for each group of rows in turn.
    std::vector<Finish> rows_;
    /// This has each block's finish when a move has taken its row, and may still take a column.
    RowLayers<Finish> after_row_;
    std::vector<Finish> by_row_;
    std::vector<Finish> after_move_;
    std::vector<Finish> by_cells_;
    std::vector<Finish> all_cells_;
};

}  // namespace

std::vector<std::int16_t> costs_at_face_value(const Lattice& lattice) {
    return lattice.paint_count() > lane_count ? Table<2>{lattice}.fill() : Table<1>{lattice}.fill();
}

}  // namespace parlour::paint
