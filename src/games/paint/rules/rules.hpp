#pragma once

#include <optional>
#include <span>
#include <string>

#include "games/game.hpp"
#include "games/paint/rules/board.hpp"

namespace parlour::paint {

/// At most one row, one column and one cell.
struct Selection {
    std::optional<int> row;
    std::optional<int> column;
    std::optional<Cell> cell;

    bool empty() const { return !row && !column && !cell; }
    bool covers(Cell other) const {
        return row == other.row || column == other.column || cell == other;
    }
    /// A click on each part of `clicked`: selects it, or deselects it if it was selected.
    void toggle(const Selection& clicked);
    bool operator==(const Selection&) const = default;
};

struct Move {
    Paint paint = Paint::White;
    Selection where;

    bool operator==(const Move&) const = default;
};

struct Puzzle {
    Size size = handout_size;
    std::optional<Board> target;  ///< None in free colouring.
};

struct Rules {
    using Puzzle = paint::Puzzle;
    using State = Board;
    using Move = paint::Move;

    static Board start(const Puzzle& puzzle) { return Board{puzzle.size}; }
    static Result<Board> apply(const Puzzle& puzzle, const Board& board, const Move& move);
    static Outcome outcome(const Puzzle& puzzle, const Board& board);
    static bool can_take_back(const Move& /*move*/) { return true; }
};

/// The board after a move that lies within it.
Board painted(Board board, const Move& move);
Board painted(Board board, std::span<const Move> moves);

/// The cells that differ between two boards of one size.
std::vector<Cell> differences(const Board& board, const Board& target);

/// "row 4, column 2 and cell (3, 5)", counting from 1.
std::string describe(const Selection& selection);

}  // namespace parlour::paint
