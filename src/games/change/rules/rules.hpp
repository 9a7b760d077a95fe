#pragma once

#include <variant>

#include "base/random.hpp"
#include "games/change/rules/coins.hpp"
#include "games/game.hpp"

namespace parlour::change {

enum class Goal {
    Fewest,    ///< Pay the amount in the fewest coins.
    EveryWay,  ///< Pay it in every way there is. Each full tray is noted and cleared.
};

struct Puzzle {
    Cents amount = 0;
    CoinSet coins;
    Goal goal = Goal::Fewest;
};

/// Coins are named by their index in the set.
struct AddCoin {
    std::size_t index = 0;
};
struct RemoveCoin {
    std::size_t index = 0;
};
/// Claims that the tray has the fewest coins, or that every way has been found.
struct Check {};
/// Ends the game and lays out the answer.
struct GiveUp {};
using Move = std::variant<AddCoin, RemoveCoin, Check, GiveUp>;

struct State {
    Way tray;
    std::vector<Way> found;  ///< In the order of finding.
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

/// Every way, in the handout's order. It is for puzzles, which have few.
std::vector<Way> all_ways(const Puzzle& puzzle);

/// For the fewest coins, a puzzle on which always taking the largest coin is not best. For every
/// way, one with a handful of ways.
Puzzle random_puzzle(Random& random, Goal goal = Goal::Fewest);

}  // namespace parlour::change
