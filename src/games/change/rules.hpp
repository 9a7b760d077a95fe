#pragma once

#include <variant>

#include "base/random.hpp"
#include "games/change/coins.hpp"
#include "games/game.hpp"

namespace parlour::change {

/// Pay the amount in the fewest coins.
struct Puzzle {
    Cents amount = 0;
    CoinSet coins;
};

/// Coins are named by their index in the set.
struct AddCoin {
    std::size_t index = 0;
};
struct RemoveCoin {
    std::size_t index = 0;
};
struct Check {};
/// Ends the game and lays out a best way.
struct GiveUp {};
using Move = std::variant<AddCoin, RemoveCoin, Check, GiveUp>;

struct State {
    Way tray;
    int checks = 0;
    Outcome outcome = Outcome::Playing;
};

struct Rules {
    using Puzzle = change::Puzzle;
    using State = change::State;
    using Move = change::Move;

    static State start(const Puzzle& puzzle) { return {.tray = Way(puzzle.coins.size())}; }
    static Result<State> apply(const Puzzle& puzzle, const State& state, const Move& move);
    static Outcome outcome(const Puzzle& /*puzzle*/, const State& state) { return state.outcome; }
    static bool can_take_back(const Move& move) {
        return std::holds_alternative<AddCoin>(move) || std::holds_alternative<RemoveCoin>(move);
    }
};

/// A puzzle on which always taking the largest coin is not best.
Puzzle random_puzzle(Random& random);

}  // namespace parlour::change
