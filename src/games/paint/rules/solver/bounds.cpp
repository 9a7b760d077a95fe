#include "games/paint/rules/solver/bounds.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <set>

#include "games/paint/rules/solver/solver.hpp"

namespace parlour::paint {
namespace {

/// For each row, the most cells that painting it can set right. The largest come first.
std::vector<int> row_gains(const Problem& problem) {
    std::vector<std::array<int, paint_count>> missing(problem.size().rows);
    for (const Cell cell : differences(problem.start, problem.target))
        ++missing[cell.row][index_of(problem.target[cell])];
    std::vector<int> gains(missing.size());
    std::ranges::transform(missing, gains.begin(),
                           [](const auto& counts) { return std::ranges::max(counts); });
    std::ranges::sort(gains, std::greater{});
    return gains;
}

/// Drops the row that is most nearly of one paint.
Problem without_easiest_row(const Problem& problem) {
    const Size size = problem.size();
    std::vector<int> difficulty(size.rows);
    for (int row = 0; row < size.rows; ++row) {
        std::array<int, paint_count> counts{};
        for (int column = 0; column < size.columns; ++column)
            ++counts[index_of(problem.target[{row, column}])];
        difficulty[row] = size.columns - std::ranges::max(counts);
    }
    const auto easiest = std::ranges::min_element(difficulty) - difficulty.begin();
    const Size smaller{size.columns, size.rows - 1};
    Problem part{Board{smaller}, Board{smaller}};
    for (const Cell cell : smaller.cells()) {
        const Cell source{cell.row + (cell.row >= easiest ? 1 : 0), cell.column};
        part.start[cell] = problem.start[source];
        part.target[cell] = problem.target[source];
    }
    return part;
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

Problem hard_part(const Problem& problem) {
    Problem part = problem;
    while (!provable(part.size())) {
        // Turning a board does not change its par.
        part =
            without_easiest_row(part.size().rows >= part.size().columns ? part : transposed(part));
    }
    return part;
}

}  // namespace parlour::paint
