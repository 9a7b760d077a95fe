#pragma once

#include <concepts>

#include "base/result.hpp"

namespace parlour {

enum class Outcome { Playing, Won, GaveUp };

/// A game's rules: plain types, and pure functions over them.
template <class G>
concept Game = requires(const typename G::Puzzle& puzzle, const typename G::State& state,
                        const typename G::Move& move) {
    { G::start(puzzle) } -> std::same_as<typename G::State>;
    /// The next state, or the reason for refusing the move.
    { G::apply(puzzle, state, move) } -> std::same_as<Result<typename G::State>>;
    { G::outcome(puzzle, state) } -> std::same_as<Outcome>;
    /// False for a move that reveals something, such as a guess.
    { G::can_take_back(move) } -> std::same_as<bool>;
};

}  // namespace parlour
