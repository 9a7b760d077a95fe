#include "games/paint/solver/analysis.hpp"

#include <algorithm>
#include <set>

namespace parlour::paint {
namespace {

/// Adding or dropping a line is a smaller change than moving it, and changing the paint is larger
/// than either.
int distance(const Move& one, const Move& other) {
    const auto between = [](std::optional<int> from, std::optional<int> to) {
        if (from == to) return 0;
        return from && to ? 100 + std::abs(*from - *to) : 90;
    };
    return (one.paint == other.paint ? 0 : 150) + between(one.where.row, other.where.row) +
           between(one.where.column, other.where.column);
}

/// Returns the moves that have no single cell, and whose every line has some of the move's paint in
/// the target.
std::vector<Move> useful_line_moves(const Board& target) {
    std::vector<Move> moves;
    for (int index = 0; index < target.palette().size(); ++index) {
        std::set<std::optional<int>> rows{std::nullopt};
        std::set<std::optional<int>> columns{std::nullopt};
        for (const Cell cell : target.size().cells()) {
            if (target[cell] != paint_at(index)) continue;
            rows.insert(cell.row);
            columns.insert(cell.column);
        }
        for (const std::optional<int> row : rows) {
            for (const std::optional<int> column : columns)
                moves.push_back({paint_at(index), {row, column}});
        }
    }
    return moves;
}

}  // namespace

Move nearest_perfect_move(const Move& played, const Board& position, const Board& target,
                          const Solution& best, const SolverControl& control) {
    int searches_left = quickly_proven(target.size()) ? 400 : 16;
    const auto after = [&](const Move& move) {
        --searches_left;
        return solve(painted(position, move), target, control);
    };
    const auto completed = [&](const Move& lines) -> std::optional<Move> {
        const Solution rest = after(lines);
        // A cell saves one move at most.
        if (rest.length() > best.length()) return std::nullopt;
        const auto with = [&](std::optional<Cell> cell) {
            return Move{lines.paint, {lines.where.row, lines.where.column, cell}};
        };
        const auto serves = [&](std::optional<Cell> cell) {
            return cell && target[*cell] == lines.paint && !lines.where.covers(*cell) &&
                   after(with(cell)).length() < best.length();
        };
        if (serves(played.where.cell)) return with(played.where.cell);
        if (rest.length() < best.length()) return lines;
        for (const Solution* game : {&rest, &best}) {
            for (const Move& later : game->moves) {
                if (serves(later.where.cell)) return with(later.where.cell);
            }
        }
        return std::nullopt;
    };

    std::vector<Move> candidates = useful_line_moves(target);
    std::ranges::sort(candidates, {}, [&](const Move& lines) {
        return std::tuple{distance(lines, played), lines.paint, lines.where.row,
                          lines.where.column};
    });
    for (const Move& lines : candidates) {
        if (searches_left <= 0 || control.should_stop()) break;
        if (const std::optional<Move> found = completed(lines)) return *found;
    }
    const Move& known = best.moves.front();
    return completed({known.paint, {known.where.row, known.where.column}}).value_or(known);
}

}  // namespace parlour::paint
