#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "games/paint/solver/paint_counts.hpp"
#include "games/paint/solver/plan.hpp"

namespace parlour::paint {

/// The sets of rows, or of columns, that can be left. Lines that are alike in both the start and
/// the target form a group and are only counted, so a set is a number with one digit a group.
struct LineSets {
    struct Group {
        std::vector<int> lines;
        int stride = 0;  ///< Taking one of its lines lowers a set's number by this.
    };

    std::vector<Group> groups;
    /// For each set, a bit for each group that still has a line in it.
    std::vector<std::uint32_t> groups_left;

    int count() const { return static_cast<int>(groups_left.size()); }
    int all() const { return count() - 1; }
    int group_count() const { return static_cast<int>(groups.size()); }
    int lines_left(int set, int group) const {
        return set / groups[group].stride % (static_cast<int>(groups[group].lines.size()) + 1);
    }
};

/// For columns, transpose the problem.
std::vector<LineSets::Group> group_rows(const Problem& problem);

/// Calls `visit` with the number of each set bit.
inline void for_each_bit(std::uint32_t bits, const auto& visit) {
    for (; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
}

/// The part of the board that has not been peeled yet: a set of rows and a set of columns.
struct Block {
    int rows = 0;
    int columns = 0;

    bool operator==(const Block&) const = default;
};

/// A move within the lattice: the groups that give up a line, and the paint.
struct Peel {
    static constexpr std::int8_t none = -1;

    std::int8_t row = none;
    std::int8_t column = none;
    std::uint8_t paint = 0;

    static Peel of(int row, int column, int paint = 0) {
        return {static_cast<std::int8_t>(row), static_cast<std::int8_t>(column),
                static_cast<std::uint8_t>(paint)};
    }
    int lines() const { return (row == none ? 0 : 1) + (column == none ? 0 : 1); }
};

/// What a block holds. The tallies stop at 64, which is more than all the credits there can be.
struct Contents {
    PaintCounts cells;
    PaintCounts changed;  ///< The cells that differ from the start.
    int changed_count = 0;
};

/// Every block of a problem, and the paints in their lines.
class Lattice {
public:
    /// Enough for any board of 24 lines, and for larger ones whose lines repeat.
    static constexpr int most_groups = 24;
    static constexpr double most_blocks = 1 << most_groups;
    /// Those of 20 lines, which take a few hundredths of a second.
    static constexpr double few_blocks = 1 << 20;

    /// How many row sets there are. For columns, transpose the problem.
    static double row_sets(const Problem& problem);

    static double blocks(const Problem& problem) {
        return row_sets(problem) * row_sets(transposed(problem));
    }

    explicit Lattice(const Problem& problem);

    const LineSets& rows() const { return rows_; }
    const LineSets& columns() const { return columns_; }
    Size size() const { return size_; }
    int paint_count() const { return paint_count_; }
    int block_count() const { return rows_.count() * columns_.count(); }
    int index_of(Block block) const { return block.rows * columns_.count() + block.columns; }
    Block whole() const { return {rows_.all(), columns_.all()}; }
    Block after(Block block, Peel peel) const {
        if (peel.row != Peel::none) block.rows -= rows_.groups[peel.row].stride;
        if (peel.column != Peel::none) block.columns -= columns_.groups[peel.column].stride;
        return block;
    }

    /// The target's paints in one row of a group, within a set of columns; and the reverse.
    PaintCounts in_row(int group, int column_set) const {
        return in_row_[column_set * rows_.group_count() + group];
    }
    PaintCounts in_column(int group, int row_set) const {
        return in_column_[row_set * columns_.group_count() + group];
    }
    /// As `in_column`, for the cells that differ from the start.
    PaintCounts changed_in_column(int group, int row_set) const {
        return changed_in_column_[row_set * columns_.group_count() + group];
    }

    /// The cells of a block that a peel takes.
    PaintCounts covered(Block block, Peel peel) const {
        const PaintCounts row =
            peel.row == Peel::none ? PaintCounts{} : in_row(peel.row, block.columns);
        return peel.column == Peel::none ? row
                                         : row + in_column(peel.column, after(block, peel).rows);
    }
    Contents contents(Block block) const;

    /// Names the lines of a run of peels that starts from the whole board.
    Plan plan_of(const std::vector<Peel>& peels) const;

private:
    Size size_;
    int paint_count_;
    LineSets rows_;
    LineSets columns_;
    std::vector<PaintCounts> in_row_;
    std::vector<PaintCounts> in_column_;
    std::vector<PaintCounts> changed_in_column_;
};

}  // namespace parlour::paint
