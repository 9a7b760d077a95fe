#pragma once

#include <variant>

#include "games/paint/rules/rules.hpp"

/// Drawing a picture in the studio, where there is no target and any cell may be painted.
namespace parlour::paint {

/// The smallest and largest side of a picture that is drawn.
inline constexpr Range drawing_range{2, side_range.high};

struct Dab {
    Cell cell;
    Paint paint = Paint::White;
};

/// Any change to a picture: a new size and perhaps a new palette, and then new paint on some cells.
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

/// The top left corner stays, and new cells are bare.
Board resized(const Board& board, Size size);

/// Each cell keeps its colour if the palette has it, and is otherwise bare.
Board with_palette(const Board& board, const Palette& palette);

/// These change one paint, other than the ground. Each is refused if it would leave no palette.
/// A new paint goes just before the ground, and the cells of one that is removed become bare.
Result<Board> with_paint_added(const Board& board, Rgb colour);
Result<Board> with_paint_changed(const Board& board, Paint paint, Rgb colour);
Result<Board> with_paint_removed(const Board& board, Paint paint);

/// A white paint becomes one with a white ground.
Result<Board> with_ground(const Board& board, Pigment ground);

/// A drawing as a puzzle, which is what its exported file reads back as. Unless it is in the
/// classic paints, it has only those that it uses.
Board as_puzzle(const Board& drawing);

enum class Mirror { Off, Across, Down, Both };

/// The cells, and their reflections in the middle of the board.
std::vector<Cell> mirrored(const std::vector<Cell>& cells, Size size, Mirror mirror);

/// The cells of one paint that are joined to this one by their sides.
std::vector<Cell> patch_around(const Board& board, Cell start);

/// An unbroken line, with both ends.
std::vector<Cell> line_between(Cell from, Cell to);

}  // namespace parlour::paint
