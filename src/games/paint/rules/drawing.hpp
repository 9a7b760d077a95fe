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

/// Any change to a picture: a new size, and then new paint on some cells.
struct Edit {
    Size size;
    std::vector<Dab> dabs;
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
    static Marks marks(const Session<Drawing>& drawing);

    static std::string_view kind_of(const Puzzle& /*puzzle*/) { return studio_kind; }
    static CodeBits bits_of(const Puzzle& puzzle);
    static std::optional<Puzzle> puzzle_in(CodeBits bits);
    static Note note_of(const Move& move);
    static Move move_in(const Note& note);
};

Edit edit_between(const Board& before, const Board& after);

/// The top left corner stays, and new cells are white.
Board resized(const Board& board, Size size);

enum class Mirror { Off, Across, Down, Both };

/// The cells, and their reflections in the middle of the board.
std::vector<Cell> mirrored(const std::vector<Cell>& cells, Size size, Mirror mirror);

/// The cells of one paint that are joined to this one by their sides.
std::vector<Cell> patch_around(const Board& board, Cell start);

/// An unbroken line, with both ends.
std::vector<Cell> line_between(Cell from, Cell to);

}  // namespace parlour::paint
