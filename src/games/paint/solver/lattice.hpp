#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "games/paint/solver/paint_counts.hpp"
#include "games/paint/solver/plan.hpp"

namespace parlour::paint {

/// This numbers the sets of rows, or of columns, that can be left after peeling. Lines that have
/// the same target, and the same cells already right, form a group and are only counted. So a set
/// is a mixed-radix number with one digit for each group.
struct LineSets {
    struct Group {
        std::vector<int> lines;
        int stride = 0;  ///< Taking one of the group's lines lowers a set's number by this.
    };

    std::vector<Group> groups;
    /// Each set's mask has a bit for each group that still has a line in the set.
    std::vector<std::uint32_t> groups_left;

    int count() const { return static_cast<int>(groups_left.size()); }
    int all() const { return count() - 1; }
    int group_count() const { return static_cast<int>(groups.size()); }
    int lines_left(int set, int group) const {
        return set / groups[group].stride % (static_cast<int>(groups[group].lines.size()) + 1);
    }
};

/// To group columns, transpose the problem.
std::vector<LineSets::Group> group_rows(const Problem& problem);

/// Calls `visit` with the index of each bit that is 1.
inline void for_each_bit(std::uint32_t bits, const auto& visit) {
    for (; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
}

/// A block is the part of the board that has not been peeled yet: a set of rows and a set of
/// columns.
struct Block {
    int rows = 0;
    int columns = 0;

    bool operator==(const Block&) const = default;
};

/// A peel is a move within the lattice. It names the groups that give up a line, and the paint.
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

/// This counts a block's cells by paint. Each count stops at 64, which is as many credits as there
/// can be.
struct BlockContents {
    PaintCounts cells;
    PaintCounts changed;  ///< This counts only the cells that differ from the start.
    int changed_count = 0;
};

/// The lattice numbers every block of a problem, and counts the paints in each block's lines.
class Lattice {
public:
    /// This is enough for any board of 24 lines, and for larger boards whose lines repeat.
    static constexpr int most_groups = 24;
    static constexpr double most_blocks = 1 << most_groups;
    /// A board of 20 lines has this many blocks, which take a few hundredths of a second to
    /// tabulate.
    static constexpr double few_blocks = 1 << 20;

    /// Counts the row sets. To count column sets, transpose the problem.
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

    /// Counts the target's paints in one row of a group, within a set of columns. `in_column` does
    /// the reverse.
    PaintCounts in_row(int group, int column_set) const {
        return in_row_[column_set * rows_.group_count() + group];
    }
    PaintCounts in_column(int group, int row_set) const {
        return in_column_[row_set * columns_.group_count() + group];
    }
    /// This is like `in_column`, but counts only the cells that differ from the start.
    PaintCounts changed_in_column(int group, int row_set) const {
        return changed_in_column_[row_set * columns_.group_count() + group];
    }

    /// Counts the cells that a peel takes from a block.
    PaintCounts covered(Block block, Peel peel) const {
        const PaintCounts row =
            peel.row == Peel::none ? PaintCounts{} : in_row(peel.row, block.columns);
        return peel.column == Peel::none ? row
                                         : row + in_column(peel.column, after(block, peel).rows);
    }
    BlockContents contents(Block block) const;

    /// Turns peels that start from the whole board into moves on particular lines.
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
