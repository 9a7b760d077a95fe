#pragma once

#include <optional>
#include <span>
#include <string>

#include "engine/game.hpp"
#include "games/paint/rules/board.hpp"

namespace parlour::paint {

/// A selection has at most one row, one column and one cell.
struct Selection {
    std::optional<int> row;
    std::optional<int> column;
    std::optional<Cell> cell;

    bool empty() const { return !row && !column && !cell; }
    bool covers(Cell other) const {
        return row == other.row || column == other.column || cell == other;
    }
    /// Selects each part of `clicked`, or deselects it if it was already selected.
    void toggle(const Selection& clicked);
    /// Returns the parts that are not also parts of `other`.
    Selection without(const Selection& other) const;
    /// Returns the row, the column and the cell, each as a selection of its own.
    std::vector<Selection> parts() const;
    bool operator==(const Selection&) const = default;
    void serialize(auto& archive) { archive(row, column, cell); }
};

struct Move {
    Paint paint = Paint::White;
    Selection where;

    bool operator==(const Move&) const = default;
    void serialize(auto& archive) { archive(paint, where); }
};

struct Puzzle {
    Size size = handout_size;
    std::optional<Board> target;  ///< This is nullopt in the Studio.
};

/// Saved games store these keys, so they must not change.
inline constexpr std::string_view match_kind = "paint";
inline constexpr std::string_view studio_kind = "free";
inline constexpr std::string_view pictures_mode = "pictures";

struct Rules {
    using Puzzle = paint::Puzzle;
    using State = Board;
    using Move = paint::Move;
    /// This is par. Finding it can take seconds, so play begins without it, and the session is
    /// given it later.
    using PerfectPlay = std::optional<int>;

    static Board start(const Puzzle& puzzle) {
        return puzzle.target ? puzzle.target->cleared() : Board{puzzle.size};
    }
    static Result<Board> apply(const Puzzle& puzzle, const Board& board, const Move& move);
    static Outcome outcome(const Puzzle& puzzle, const Board& board);
    static bool can_take_back(const Move& /*move*/) { return true; }
    static Assessment assess(const Session<Rules>& game);
    static Recap recap(const Session<Rules>& game, const std::stop_token& stop);

    static std::string_view kind_of(const Puzzle& /*puzzle*/) { return match_kind; }
    static CodeBits to_code_bits(const Puzzle& puzzle);
    static std::optional<Puzzle> from_code_bits(CodeBits bits);
    static MoveNotation format_move(const Move& move);
    static Move parse_move(const MoveNotation& notation);
};

inline Puzzle puzzle_of(const Board& target) { return {target.size(), target}; }
std::string code_of(const Board& target);

/// Returns the board after the move, which must lie within the board.
Board painted(Board board, const Move& move);
Board painted(Board board, std::span<const Move> moves);

/// Returns the cells that differ between two boards of the same size.
std::vector<Cell> differences(const Board& board, const Board& target);

/// Returns text such as "row 4, column 2 and cell (3, 5)", counting from 1.
std::string describe(const Selection& selection);
/// Returns text such as "red on row 4".
std::string describe(const Move& move, const Palette& palette);

}  // namespace parlour::paint
