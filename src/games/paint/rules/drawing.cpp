#include "games/paint/rules/drawing.hpp"

#include <algorithm>
#include <cmath>

namespace parlour::paint {
namespace {

std::vector<Pigment> pigments_of(const Palette& palette) {
    return {palette.pigments().begin(), palette.pigments().end()};
}

Result<Palette> palette_of(const std::vector<Pigment>& pigments) {
    if (const std::optional<Palette> palette = Palette::of(pigments)) return *palette;
    if (pigments.size() < paints_range.low)
        return fail("A picture needs its ground and one more paint.");
    if (std::ranges::count(pigments, white) > 1 && pigments.back() == white)
        return fail("The ground is white. Make it transparent to have a white paint.");
    return fail("Another paint already has that colour.");
}

Result<Board> repainted_in(const Board& board, const std::vector<Pigment>& pigments) {
    return palette_of(pigments).map(
        [&](const Palette& palette) { return with_palette(board, palette); });
}

}  // namespace

Result<Board> Drawing::apply(const Puzzle& /*puzzle*/, const Board& board, const Move& move) {
    const auto* edit = std::get_if<Edit>(&move);
    if (!edit) return Rules::apply({board.size()}, board, std::get<paint::Move>(move));
    if (!side_range.contains(edit->size.columns) || !side_range.contains(edit->size.rows))
        return fail("A picture has at most {} rows and columns.", side_range.high);
    Board next = with_palette(resized(board, edit->size), edit->palette.value_or(board.palette()));
    for (const auto& [cell, paint] : edit->dabs) {
        if (!edit->size.contains(cell)) return fail("That cell is off the board.");
        if (!next.palette().contains(paint)) return fail("This picture has no such paint.");
        next[cell] = paint;
    }
    return next;
}

Edit edit_between(const Board& before, const Board& after) {
    Edit edit{after.size()};
    if (after.palette() != before.palette()) edit.palette = after.palette();
    for (const Cell cell :
         differences(with_palette(resized(before, after.size()), after.palette()), after))
        edit.dabs.push_back({cell, after[cell]});
    return edit;
}

Board resized(const Board& board, Size size) {
    Board next{size, board.palette()};
    for (const Cell cell : size.cells()) {
        if (board.size().contains(cell)) next[cell] = board[cell];
    }
    return next;
}

Board with_palette(const Board& board, const Palette& palette) {
    if (palette == board.palette()) return board;
    Board next{board.size(), palette};
    for (const Cell cell : board.size().cells()) {
        if (board[cell] != board.palette().ground())
            next[cell] = palette.find(board.pigment(cell)).value_or(palette.ground());
    }
    return next;
}

Result<Board> with_paint_added(const Board& board, Rgb colour) {
    if (board.palette().size() == most_paints)
        return fail("A picture has at most {} paints. Remove one first.", most_paints);
    std::vector<Pigment> pigments = pigments_of(board.palette());
    pigments.insert(pigments.end() - 1, colour);
    return repainted_in(board, pigments);
}

Result<Board> with_paint_changed(const Board& board, Paint paint, Rgb colour) {
    std::vector<Pigment> pigments = pigments_of(board.palette());
    pigments.at(index_of(paint)) = colour;
    return palette_of(pigments).map([&](const Palette& palette) {
        Board next{board.size(), palette};
        for (const Cell cell : board.size().cells()) next[cell] = board[cell];
        return next;
    });
}

Result<Board> with_paint_removed(const Board& board, Paint paint) {
    std::vector<Pigment> pigments = pigments_of(board.palette());
    pigments.erase(pigments.begin() + index_of(paint));
    return repainted_in(board, pigments);
}

Result<Board> with_ground(const Board& board, Pigment ground) {
    std::vector<Pigment> pigments = pigments_of(board.palette());
    pigments.pop_back();
    std::erase(pigments, ground);
    pigments.push_back(ground);
    return repainted_in(board, pigments);
}

Board as_puzzle(const Board& drawing) {
    return drawing.palette().classic() ? drawing : Board{drawing.size(), drawing.pigments()};
}

std::vector<Cell> with_reflections(const std::vector<Cell>& cells, Size size, Symmetry symmetry) {
    std::vector<Cell> all = cells;
    for (const Cell cell : cells) {
        const Cell opposite{size.rows - 1 - cell.row, size.columns - 1 - cell.column};
        if (symmetry == Symmetry::Across || symmetry == Symmetry::Both)
            all.push_back({cell.row, opposite.column});
        if (symmetry == Symmetry::Down || symmetry == Symmetry::Both)
            all.push_back({opposite.row, cell.column});
        if (symmetry == Symmetry::Both) all.push_back(opposite);
    }
    return all;
}

std::vector<Cell> patch_around(const Board& board, Cell start) {
    const Paint visited = paint_at(index_of(board[start]) == 0 ? 1 : 0);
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
