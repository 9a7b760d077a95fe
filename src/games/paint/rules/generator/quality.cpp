#include "games/paint/rules/generator/quality.hpp"

#include <algorithm>

#include "games/paint/rules/paint_names.hpp"

namespace parlour::paint {
namespace {

struct ScoredMove {
    int gain = 0;
    Move move;
};

/// Returns the first move in this paint that gains the most right cells. `lacking` lists the cells
/// that still need the paint.
ScoredMove best_move_in(Paint paint, const std::vector<Cell>& lacking, const Board& board,
                        const Board& target) {
    const auto gain_at = [&](Cell cell) {
        return (target[cell] == paint ? 1 : 0) - (board[cell] == target[cell] ? 1 : 0);
    };
    const auto [columns, rows] = target.size();
    std::vector<int> row_gains(rows);
    std::vector<int> column_gains(columns);
    for (const Cell cell : target.size().cells()) {
        row_gains[cell.row] += gain_at(cell);
        column_gains[cell.column] += gain_at(cell);
    }
    ScoredMove best;
    for (int row = -1; row < rows; ++row) {
        for (int column = -1; column < columns; ++column) {
            ScoredMove candidate{0, {paint}};
            Selection& where = candidate.move.where;
            if (row >= 0) candidate.gain += row_gains[where.row.emplace(row)];
            if (column >= 0) candidate.gain += column_gains[where.column.emplace(column)];
            if (row >= 0 && column >= 0) candidate.gain -= gain_at({row, column});
            const auto spare =
                std::ranges::find_if(lacking, [&](Cell cell) { return !where.covers(cell); });
            if (spare != lacking.end()) candidate.gain += gain_at(where.cell.emplace(*spare));
            if (candidate.gain > best.gain) best = candidate;
        }
    }
    return best;
}

}  // namespace

int obvious_moves(const Board& target) {
    // Ties between moves go to the paint whose text sorts first.
    std::vector<Paint> paints(target.palette().size());
    for (int index = 0; index < target.palette().size(); ++index) paints[index] = paint_at(index);
    std::ranges::sort(paints, {},
                      [&](Paint paint) { return paint_as_text(paint, target.palette()); });

    int moves = 0;
    for (Board board = target.cleared(); board != target; ++moves) {
        ScoredMove best;
        for (const Paint paint : paints) {
            std::vector<Cell> lacking = differences(board, target);
            std::erase_if(lacking, [&](Cell cell) { return target[cell] != paint; });
            if (lacking.empty()) continue;
            if (const ScoredMove candidate = best_move_in(paint, lacking, board, target);
                candidate.gain > best.gain)
                best = candidate;
        }
        board = painted(board, best.move);
    }
    return moves;
}

int single_cell_moves(std::span<const Move> game, Size size) {
    std::vector<Cell> uncovered = size.cells();
    int singles = 0;
    for (std::size_t index = game.size(); index-- > 0;) {
        if (std::erase_if(uncovered, [&](Cell cell) { return game[index].where.covers(cell); }) <=
            1)
            ++singles;
    }
    return singles;
}

bool is_worth_solving(const Board& target, std::span<const Move> perfect_game) {
    return single_cell_moves(perfect_game, target.size()) <= std::ssize(perfect_game) / 5 &&
           obvious_moves(target) >= std::ssize(perfect_game) + 2;
}

}  // namespace parlour::paint
