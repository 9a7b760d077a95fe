#include "games/paint/solver/bounds.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <numeric>
#include <set>

#include "games/paint/solver/lattice.hpp"

namespace parlour::paint {
namespace {

/// Returns the most cells that painting each row can set right, with the largest first.
std::vector<int> row_gains(const Problem& problem) {
    std::vector<PaintCounts> missing(problem.size().rows);
    for (const Cell cell : differences(problem.start, problem.target))
        missing[cell.row] = missing[cell.row] + PaintCounts::one(index_of(problem.target[cell]));
    std::vector<int> gains(missing.size());
    std::ranges::transform(missing, gains.begin(), &PaintCounts::most);
    std::ranges::sort(gains, std::greater{});
    return gains;
}

/// This is a problem with one row left out. `regret` estimates how much difficulty went with the
/// row.
struct Omission {
    Problem rest;
    int regret = 0;
};

/// Drops the row that has the fewest odd cells for the blocks that it saves. A repeated row saves
/// few.
Omission without_easiest_row(const Problem& problem, Random& random) {
    const Size size = problem.size();
    std::vector<int> rows(size.rows);
    std::vector<int> columns(size.columns);
    std::iota(rows.begin(), rows.end(), 0);
    std::iota(columns.begin(), columns.end(), 0);
    std::vector<int> regrets(size.rows);
    for (const LineSets::Group& group : group_rows(problem)) {
        PaintCounts counts;
        for (const int column : columns)
            counts =
                counts + PaintCounts::one(index_of(problem.target[{group.lines.front(), column}]));
        // The noise is worth up to one cell.
        const int odd = 10 * (size.columns - counts.most()) + random.between(0, 10);
        for (const int row : group.lines)
            regrets[row] = odd * (2 * static_cast<int>(group.lines.size()) + 1);
    }
    const auto easiest = std::ranges::min_element(regrets);
    rows.erase(rows.begin() + (easiest - regrets.begin()));
    return {part_of(problem, rows, columns), *easiest};
}

}  // namespace

int bound_by_counting(const Problem& problem) {
    const std::vector<Cell> changed = differences(problem.start, problem.target);
    std::set<Paint> paints;
    for (const Cell cell : changed) paints.insert(problem.target[cell]);

    const std::array gains{row_gains(problem), row_gains(transposed(problem))};
    int moves = 0;
    for (auto left = std::ssize(changed); left > 0; ++moves, --left) {
        for (const std::vector<int>& lines : gains)
            left -= moves < std::ssize(lines) ? lines[moves] : 0;
    }
    return std::max(moves, static_cast<int>(paints.size()));
}

Problem hard_part(const Problem& problem, double most_blocks, Random& random) {
    Problem part = problem;
    while (Lattice::blocks(part) > most_blocks) {
        // Transposing a board does not change its par.
        const Omission row = without_easiest_row(part, random);
        const Omission column = without_easiest_row(transposed(part), random);
        part = row.regret <= column.regret ? row.rest : column.rest;
    }
    return part;
}

}  // namespace parlour::paint
