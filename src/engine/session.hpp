#pragma once

#include <cstddef>
#include <span>
#include <utility>
#include <variant>
#include <vector>

#include "engine/game.hpp"

namespace parlour {

/// Rules with no `PerfectPlay` need no solver's answer.
template <class G>
auto perfect_play_of() {
    if constexpr (requires { typename G::PerfectPlay; }) {
        return typename G::PerfectPlay{};
    } else {
        return std::monostate{};
    }
}

/// A session is one game in play: a puzzle, its moves, and a cursor into them for undo and redo.
template <class G>
class Session {
public:
    using Puzzle = typename G::Puzzle;
    using State = typename G::State;
    using Move = typename G::Move;
    using PerfectPlay = decltype(perfect_play_of<G>());

    Session(Puzzle puzzle, PerfectPlay perfect)
        : puzzle_(std::move(puzzle)), perfect_(std::move(perfect)), states_{G::start(puzzle_)} {}
    /// Solves the puzzle at once, if the rules need that.
    explicit Session(Puzzle puzzle) : Session(std::move(puzzle), {}) {
        if constexpr (SolvedBeforePlay<G>) perfect_ = G::solve(puzzle_);
    }

    const Puzzle& puzzle() const { return puzzle_; }
    const PerfectPlay& perfect() const { return perfect_; }
    void set_perfect_play(PerfectPlay perfect) { perfect_ = std::move(perfect); }
    const State& state() const { return states_[cursor_]; }
    Outcome outcome() const { return G::outcome(puzzle_, state()); }
    bool playing() const { return outcome() == Outcome::Playing; }

    /// Returns the moves that led to the current state.
    std::span<const Move> moves() const { return std::span{moves_}.first(cursor_); }
    int move_count() const { return static_cast<int>(cursor_); }
    /// Returns `moves()`, followed by the moves that redo would bring back.
    std::span<const Move> history() const { return moves_; }
    /// Returns the starting state, and then the state after each of `moves()`.
    std::span<const State> states() const { return std::span{states_}.first(cursor_ + 1); }

    /// Makes a move, dropping any that were undone. A refused move changes nothing.
    Result<void> play(const Move& move) {
        if (!playing()) return fail("This game is over. Start a new one.");
        Result<State> next = after(move);
        if (!next) return fail(next.error());
        moves_.resize(cursor_);
        states_.resize(cursor_ + 1);
        moves_.push_back(move);
        states_.push_back(std::move(*next));
        ++cursor_;
        return {};
    }

    bool can_undo() const { return cursor_ > 0 && G::can_take_back(moves_[cursor_ - 1]); }
    bool can_redo() const { return cursor_ < moves_.size(); }

    void undo() {
        if (can_undo()) --cursor_;
    }
    void redo() {
        if (can_redo()) ++cursor_;
    }

private:
    Result<State> after(const Move& move) const {
        if constexpr (requires { G::apply(puzzle_, state(), move); }) {
            return G::apply(puzzle_, state(), move);
        } else {
            return G::apply(puzzle_, perfect_, state(), move);
        }
    }

    Puzzle puzzle_;
    PerfectPlay perfect_;
    std::vector<Move> moves_;
    std::vector<State> states_;
    std::size_t cursor_ = 0;
};

}  // namespace parlour
