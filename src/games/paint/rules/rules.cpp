#include "games/paint/rules/rules.hpp"

#include "base/text.hpp"
#include "games/paint/rules/paint_names.hpp"

namespace parlour::paint {
namespace {

template <class Part>
void toggle_part(std::optional<Part>& selected, const std::optional<Part>& clicked) {
    if (clicked) selected = selected == clicked ? std::nullopt : clicked;
}

}  // namespace

void Selection::toggle(const Selection& clicked) {
    toggle_part(row, clicked.row);
    toggle_part(column, clicked.column);
    toggle_part(cell, clicked.cell);
}

Selection Selection::without(const Selection& other) const {
    return {row == other.row ? std::nullopt : row, column == other.column ? std::nullopt : column,
            cell == other.cell ? std::nullopt : cell};
}

std::vector<Selection> Selection::parts() const {
    std::vector<Selection> all{{.row = row}, {.column = column}, {.cell = cell}};
    std::erase(all, Selection{});
    return all;
}

Result<Board> Rules::apply(const Puzzle& puzzle, const Board& board, const Move& move) {
    const Selection& where = move.where;
    if (where.empty()) return fail("Select a row, a column or a cell first, then pick a colour.");
    if (!puzzle.size.contains({where.row.value_or(0), where.column.value_or(0)}) ||
        !puzzle.size.contains(where.cell.value_or(Cell{}))) {
        return fail("The move on {} is off the board.", describe(where));
    }
    if (!board.palette().contains(move.paint)) return fail("This picture has no such paint.");
    return painted(board, move);
}

Outcome Rules::outcome(const Puzzle& puzzle, const Board& board) {
    return puzzle.target == board ? Outcome::Won : Outcome::Playing;
}

Board painted(Board board, const Move& move) {
    return painted(std::move(board), std::span{&move, 1});
}

Board painted(Board board, std::span<const Move> moves) {
    for (const auto& [paint, where] : moves) {
        for (int column = 0; where.row && column < board.size().columns; ++column)
            board[{*where.row, column}] = paint;
        for (int row = 0; where.column && row < board.size().rows; ++row)
            board[{row, *where.column}] = paint;
        if (where.cell) board[*where.cell] = paint;
    }
    return board;
}

std::vector<Cell> differences(const Board& board, const Board& target) {
    std::vector<Cell> cells = board.size().cells();
    std::erase_if(cells, [&](Cell cell) { return board[cell] == target[cell]; });
    return cells;
}

std::string describe(const Selection& selection) {
    std::vector<std::string> parts;
    if (selection.row) parts.push_back(fmt::format("row {}", *selection.row + 1));
    if (selection.column) parts.push_back(fmt::format("column {}", *selection.column + 1));
    if (const auto& cell = selection.cell) {
        parts.push_back(fmt::format("cell ({}, {})", cell->row + 1, cell->column + 1));
    }
    return list_in_words(parts);
}

std::string describe(const Move& move, const Palette& palette) {
    return fmt::format("{} on {}", name_of(move.paint, palette), describe(move.where));
}

}  // namespace parlour::paint
