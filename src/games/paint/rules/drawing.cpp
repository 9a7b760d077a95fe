#include "games/paint/rules/drawing.hpp"

#include <algorithm>
#include <cmath>

namespace parlour::paint {

Result<Board> Drawing::apply(const Puzzle& /*puzzle*/, const Board& board, const Move& move) {
    const auto* edit = std::get_if<Edit>(&move);
    if (!edit) return Rules::apply({board.size()}, board, std::get<paint::Move>(move));
    if (!side_range.contains(edit->size.columns) || !side_range.contains(edit->size.rows))
        return fail("A picture has at most {} rows and columns.", side_range.high);
    Board next = resized(board, edit->size);
    for (const auto& [cell, paint] : edit->dabs) {
        if (!edit->size.contains(cell)) return fail("That cell is off the board.");
        next[cell] = paint;
    }
    return next;
}

Edit edit_between(const Board& before, const Board& after) {
    Edit edit{after.size()};
    for (const Cell cell : differences(resized(before, after.size()), after))
        edit.dabs.push_back({cell, after[cell]});
    return edit;
}

Board resized(const Board& board, Size size) {
    Board next{size};
    for (const Cell cell : size.cells()) {
        if (board.size().contains(cell)) next[cell] = board[cell];
    }
    return next;
}

std::vector<Cell> mirrored(const std::vector<Cell>& cells, Size size, Mirror mirror) {
    std::vector<Cell> all = cells;
    for (const Cell cell : cells) {
        const Cell opposite{size.rows - 1 - cell.row, size.columns - 1 - cell.column};
        if (mirror == Mirror::Across || mirror == Mirror::Both)
            all.push_back({cell.row, opposite.column});
        if (mirror == Mirror::Down || mirror == Mirror::Both)
            all.push_back({opposite.row, cell.column});
        if (mirror == Mirror::Both) all.push_back(opposite);
    }
    return all;
}

std::vector<Cell> patch_around(const Board& board, Cell start) {
    const Paint visited = board[start] == Paint::White ? Paint::Red : Paint::White;
    Board rest = board;
    rest[start] = visited;
    std::vector<Cell> patch{start};
    for (std::size_t next = 0; next < patch.size(); ++next) {
        const auto [row, column] = patch[next];
        for (const Cell beside : {Cell{row - 1, column}, Cell{row + 1, column},
                                  Cell{row, column - 1}, Cell{row, column + 1}}) {
            if (!board.size().contains(beside) || rest[beside] != board[start]) continue;
            rest[beside] = visited;
            patch.push_back(beside);
        }
    }
    return patch;
}

std::vector<Cell> line_between(Cell from, Cell to) {
    const int steps = std::max(std::abs(to.row - from.row), std::abs(to.column - from.column));
    std::vector<Cell> line{from};
    for (int step = 1; step <= steps; ++step) {
        const auto along = [&](int start, int end) {
            return static_cast<int>(std::lround(std::lerp(start, end, 1.0 * step / steps)));
        };
        line.push_back({along(from.row, to.row), along(from.column, to.column)});
    }
    return line;
}

}  // namespace parlour::paint
