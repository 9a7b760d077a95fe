#include "games/paint/solver/lattice.hpp"

#include <algorithm>

namespace parlour::paint {
namespace {

LineSets sets_of_rows(const Problem& problem) {
    LineSets sets{group_rows(problem), {0}};
    for (int group = 0; group < sets.group_count(); ++group) {
        const int stride = sets.groups[group].stride = sets.count();
        for (int set = 0; set < stride * std::ssize(sets.groups[group].lines); ++set) {
            sets.groups_left.push_back(sets.groups_left[set] | 1U << group);
        }
    }
    return sets;
}

/// Returns the sum of `count(line, crossing)` for each set of crossing lines and each group of
/// `lines`.
std::vector<PaintCounts> tally_lines(const LineSets& lines, const LineSets& crossing,
                                     const auto& count) {
    const int groups = lines.group_count();
    std::vector<PaintCounts> tallies(static_cast<std::size_t>(crossing.count()) * groups);
    for (int set = 1; set < crossing.count(); ++set) {
        const LineSets::Group& added = crossing.groups[std::countr_zero(crossing.groups_left[set])];
        for (int group = 0; group < groups; ++group) {
            tallies[set * groups + group] =
                tallies[(set - added.stride) * groups + group] +
                count(lines.groups[group].lines.front(), added.lines.front());
        }
    }
    return tallies;
}

}  // namespace

std::vector<LineSets::Group> group_rows(const Problem& problem) {
    std::vector<LineSets::Group> groups;
    for (int row = 0; row < problem.size().rows; ++row) {
        const auto alike = std::ranges::find_if(groups, [&](const LineSets::Group& group) {
            for (int column = 0; column < problem.size().columns; ++column) {
                const Cell ours{row, column};
                const Cell theirs{group.lines.front(), column};
                const bool both_change = (problem.start[ours] == problem.target[ours]) ==
                                         (problem.start[theirs] == problem.target[theirs]);
                if (problem.target[ours] != problem.target[theirs] || !both_change) return false;
            }
            return true;
        });
        if (alike == groups.end()) {
            groups.push_back({{row}});
        } else {
            alike->lines.push_back(row);
        }
    }
    return groups;
}

double Lattice::row_sets(const Problem& problem) {
    double sets = 1;
    for (const LineSets::Group& group : group_rows(problem))
        sets *= static_cast<double>(group.lines.size() + 1);
    return sets;
}

Lattice::Lattice(const Problem& problem)
    : size_(problem.size()),
      paint_count_(problem.paint_count()),
      rows_(sets_of_rows(problem)),
      columns_(sets_of_rows(transposed(problem))) {
    const auto one_at = [&](int row, int column) {
        return PaintCounts::one(paint::index_of(problem.target[{row, column}]));
    };
    in_row_ = tally_lines(rows_, columns_, one_at);
    in_column_ =
        tally_lines(columns_, rows_, [&](int column, int row) { return one_at(row, column); });
    changed_in_column_ = tally_lines(columns_, rows_, [&](int column, int row) {
        return problem.start[{row, column}] == problem.target[{row, column}] ? PaintCounts{}
                                                                             : one_at(row, column);
    });
}

BlockContents Lattice::contents(Block block) const {
    BlockContents contents;
    for_each_bit(columns_.groups_left[block.columns], [&](int group) {
        const bool alone = columns_.groups[group].lines.size() == 1;
        for (int copies = alone ? 1 : columns_.lines_left(block.columns, group); copies > 0;
             --copies) {
            contents.cells = contents.cells.plus_up_to_64(in_column(group, block.rows));
            contents.changed = contents.changed.plus_up_to_64(changed_in_column(group, block.rows));
            contents.changed_count += changed_in_column(group, block.rows).sum();
        }
    });
    return contents;
}

Plan Lattice::plan_of(const std::vector<Peel>& peels) const {
    Plan plan;
    Block block = whole();
    for (const Peel peel : peels) {
        block = after(block, peel);
        Move move{static_cast<Paint>(peel.paint)};
        if (peel.row != Peel::none)
            move.where.row = rows_.groups[peel.row].lines[rows_.lines_left(block.rows, peel.row)];
        if (peel.column != Peel::none)
            move.where.column =
                columns_.groups[peel.column].lines[columns_.lines_left(block.columns, peel.column)];
        plan.push_back(move);
    }
    return plan;
}

}  // namespace parlour::paint
