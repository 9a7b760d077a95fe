#include "games/paint/solver/plan.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace parlour::paint {

namespace {

/// A plan may paint a line that changes nothing, which would make a baffling hint.
void drop_needless_lines(std::vector<Move>& moves, const Problem& problem) {
    for (Move& move : moves) {
        for (std::optional<int>* line : {&move.where.row, &move.where.column}) {
            const std::optional<int> dropped = std::exchange(*line, std::nullopt);
            if (dropped && painted(problem.start, moves) != problem.target) *line = dropped;
        }
    }
    std::erase_if(moves, [](const Move& move) { return move.where.empty(); });
}

}  // namespace

int Problem::paint_count() const {
    int count = 0;
    for (const Cell cell : size().cells()) count = std::max(count, index_of(target[cell]) + 1);
    return count;
}

std::vector<Move> moves_of(const Plan& plan, const Problem& problem) {
    std::vector<Move> last_first;
    std::vector<Move> extras;
    std::array<std::vector<std::size_t>, most_paints> credits;
    const auto mend = [&](Cell cell) {
        const Paint paint = problem.target[cell];
        std::vector<std::size_t>& spare = credits.at(index_of(paint));
        if (spare.empty()) {
            extras.push_back({paint, {.cell = cell}});
        } else {
            last_first[spare.back()].where.cell = cell;
            spare.pop_back();
        }
    };

    std::vector<Cell> block = problem.size().cells();
    for (const Move& peel : plan) {
        for (const Cell cell : block) {
            if (peel.where.covers(cell) && problem.target[cell] != peel.paint) mend(cell);
        }
        std::erase_if(block, [&](Cell cell) { return peel.where.covers(cell); });
        credits.at(index_of(peel.paint)).push_back(last_first.size());
        last_first.push_back(peel);
    }
    for (const Cell cell : block) {
        if (problem.start[cell] != problem.target[cell]) mend(cell);
    }

    std::vector<Move> moves{last_first.rbegin(), last_first.rend()};
    moves.insert(moves.end(), extras.begin(), extras.end());
    drop_needless_lines(moves, problem);
    return moves;
}

Problem part_of(const Problem& problem, const std::vector<int>& rows,
                const std::vector<int>& columns) {
    const Size size{static_cast<int>(columns.size()), static_cast<int>(rows.size())};
    Problem part{Board{size, problem.start.palette()}, Board{size, problem.target.palette()}};
    for (const Cell cell : size.cells()) {
        const Cell source{rows[cell.row], columns[cell.column]};
        part.start[cell] = problem.start[source];
        part.target[cell] = problem.target[source];
    }
    return part;
}

Problem transposed(const Problem& problem) {
    const Size size{.columns = problem.size().rows, .rows = problem.size().columns};
    Problem turned{Board{size, problem.start.palette()}, Board{size, problem.target.palette()}};
    for (const Cell cell : size.cells()) {
        turned.start[cell] = problem.start[{cell.column, cell.row}];
        turned.target[cell] = problem.target[{cell.column, cell.row}];
    }
    return turned;
}

Plan transposed(Plan plan) {
    for (Move& peel : plan) std::swap(peel.where.row, peel.where.column);
    return plan;
}

}  // namespace parlour::paint
