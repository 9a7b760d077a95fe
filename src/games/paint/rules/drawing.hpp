#pragma once

#include <variant>

#include "games/paint/rules/rules.hpp"

/// These are the rules of the Studio, where there is no target and any cell may be painted.
namespace parlour::paint {

/// The size controls allow this many rows or columns.
inline constexpr Range drawing_range{2, side_range.high};

/// A dab paints one cell.
struct Dab {
    Cell cell;
    Paint paint = Paint::White;
};

/// An edit can make any change to a picture. It sets the size and perhaps the palette, and then
/// repaints some cells.
struct Edit {
    Size size;
    std::vector<Dab> dabs;
    std::optional<Palette> palette;
};

struct Drawing {
    using Puzzle = paint::Puzzle;
    using State = Board;
    using Move = std::variant<paint::Move, Edit>;

    static Board start(const Puzzle& puzzle) { return Board{puzzle.size}; }
    static Result<Board> apply(const Puzzle& puzzle, const Board& board, const Move& move);
    static Outcome outcome(const Puzzle& /*puzzle*/, const Board& /*board*/) {
        return Outcome::Playing;
    }
    static bool can_take_back(const Move& /*move*/) { return true; }
    static Assessment assess(const Session<Drawing>& drawing);

    static std::string_view kind_of(const Puzzle& /*puzzle*/) { return studio_kind; }
    static CodeBits to_code_bits(const Puzzle& puzzle);
    static std::optional<Puzzle> from_code_bits(CodeBits bits);
    static MoveNotation format_move(const Move& move);
    static Move parse_move(const MoveNotation& notation);
};

Edit edit_between(const Board& before, const Board& after);

/// The top left corner stays in place, and new cells are bare.
Board resized(const Board& board, Size size);

/// Each cell keeps its colour if the palette has it, and is otherwise bare.
Board with_palette(const Board& board, const Palette& palette);

/// These three functions never change the ground, and fail if the result is not a valid palette. A
/// new paint goes just before the ground. The cells of a removed paint become bare.
Result<Board> with_paint_added(const Board& board, Rgb colour);
Result<Board> with_paint_changed(const Board& board, Paint paint, Rgb colour);
Result<Board> with_paint_removed(const Board& board, Paint paint);

/// If the new ground is white, any white paint merges into it.
Result<Board> with_ground(const Board& board, Pigment ground);

/// Returns the puzzle that the drawing's exported file would read back as. Unless the drawing is in
/// the classic paints, unused paints are dropped.
Board as_puzzle(const Board& drawing);

enum class Symmetry { Off, Across, Down, Both };

/// Returns the cells together with their reflections in the board's middle lines.
std::vector<Cell> with_reflections(const std::vector<Cell>& cells, Size size, Symmetry symmetry);

/// Returns the cells that a flood fill from `start` reaches. It does not spread diagonally.
std::vector<Cell> patch_around(const Board& board, Cell start);

/// Returns an unbroken line of cells, including both ends.
std::vector<Cell> line_between(Cell from, Cell to);

}  // namespace parlour::paint
