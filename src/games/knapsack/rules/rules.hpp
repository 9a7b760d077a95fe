#pragma once

#include <variant>

#include "games/game.hpp"
#include "games/knapsack/rules/puzzle.hpp"

namespace parlour::knapsack {

/// Puts a ball in the sack, or takes it out again.
struct MoveBall {
    int ball = 0;
};
struct Check {};
/// Ends the game and packs a best sack.
struct GiveUp {};
using Move = std::variant<MoveBall, Check, GiveUp>;

struct State {
    Choice sack;
    int checks = 0;
    Outcome outcome = Outcome::Playing;
};

struct Rules {
    using Puzzle = knapsack::Puzzle;
    using State = knapsack::State;
    using Move = knapsack::Move;

    static State start(const Puzzle& /*puzzle*/) { return {}; }
    static Result<State> apply(const Puzzle& puzzle, const State& state, const Move& move);
    static Outcome outcome(const Puzzle& /*puzzle*/, const State& state) { return state.outcome; }
    static bool can_take_back(const Move& move) { return std::holds_alternative<MoveBall>(move); }
};

/// Within these limits the balls can be read, and the solver answers at once.
inline constexpr std::size_t most_playable_balls = 60;
inline constexpr int largest_playable_capacity = 1000;

/// Refuses a puzzle that is too large to play, or whose weights are not whole.
Result<Puzzle> playable(Puzzle puzzle);

}  // namespace parlour::knapsack
