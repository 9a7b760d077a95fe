#pragma once

#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "games/game.hpp"

namespace parlour {

/// One game in play: a puzzle, its moves, and a cursor into them for undo and redo.
template <Game G>
class Session {
public:
    using Puzzle = typename G::Puzzle;
    using State = typename G::State;
    using Move = typename G::Move;

    explicit Session(Puzzle puzzle) : puzzle_(std::move(puzzle)), states_{G::start(puzzle_)} {}

    const Puzzle& puzzle() const { return puzzle_; }
    const State& state() const { return states_[cursor_]; }
    Outcome outcome() const { return G::outcome(puzzle_, state()); }
    bool playing() const { return outcome() == Outcome::Playing; }

    /// The moves that led to the current state.
    std::span<const Move> moves() const { return std::span{moves_}.first(cursor_); }
    /// Those moves, and the ones that redo would bring back.
    std::span<const Move> history() const { return moves_; }
    /// The start, then the state after each of `moves()`.
    std::span<const State> states() const { return std::span{states_}.first(cursor_ + 1); }

    /// Makes a move, dropping any that were undone. A refused move changes nothing.
    Result<void> play(const Move& move) {
        if (!playing()) return fail("This game is over. Start a new one.");
        Result<State> next = G::apply(puzzle_, state(), move);
        if (!next) return fail(next.error());
        moves_.resize(cursor_);
        states_.resize(cursor_ + 1);
        moves_.push_back(move);
        states_.push_back(std::move(*next));
        ++cursor_;
        return {};
    }

    /// Whether the player has had help. Undoing does not take that back.
    bool assisted() const { return assisted_; }
    void mark_assisted() { assisted_ = true; }

    bool can_undo() const { return cursor_ > 0 && G::can_take_back(moves_[cursor_ - 1]); }
    bool can_redo() const { return cursor_ < moves_.size(); }

    void undo() {
        if (can_undo()) --cursor_;
    }
    void redo() {
        if (can_redo()) ++cursor_;
    }
    /// Undoes all that can be undone. Redo still brings the moves back.
    void rewind() {
        while (can_undo()) undo();
    }

private:
    Puzzle puzzle_;
    std::vector<Move> moves_;
    std::vector<State> states_;
    std::size_t cursor_ = 0;
    bool assisted_ = false;
};

}  // namespace parlour
