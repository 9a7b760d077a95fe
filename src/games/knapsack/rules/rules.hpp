#pragma once

#include <variant>

#include "engine/checking.hpp"
#include "engine/game.hpp"
#include "engine/level.hpp"
#include "games/knapsack/rules/puzzle.hpp"

namespace parlour::knapsack {

/// Puts a ball in the sack, or takes it out again.
struct MoveBall {
    int ball = 0;
};
struct Check {};
/// Ends the game and packs a best sack.
struct GiveUp {};
using Arrange = parlour::Arrange<Choice>;

using Move = std::variant<MoveBall, Arrange, Check, GiveUp>;

struct State {
    Choice sack;
    int checks = 0;
    Outcome outcome = Outcome::Playing;
};

/// Holds a best sack, and the sacks that greedy packing makes by value and by value for weight.
struct PerfectPlay {
    Choice best;
    Choice dearest_first;
    Choice densest_first;

    void serialize(auto& archive) { archive(best, dearest_first, densest_first); }
};

/// These keys are stored in saves, so they must not change.
inline constexpr std::string_view top_few_kind = "top-few";
inline constexpr std::string_view weights_kind = "weights";
inline constexpr std::string_view top_few_mode = "level-1";
inline constexpr std::string_view weights_mode = "level-2";

struct Rules {
    using Puzzle = knapsack::Puzzle;
    using State = knapsack::State;
    using Move = knapsack::Move;
    using PerfectPlay = knapsack::PerfectPlay;

    using Check = knapsack::Check;
    using GiveUp = knapsack::GiveUp;
    using Arrange = knapsack::Arrange;

    static const Choice& current_answer(const State& state) { return state.sack; }

    static constexpr std::string_view solve_key = "knapsack.solve";
    static PerfectPlay solve(const Puzzle& puzzle);

    static State start(const Puzzle& /*puzzle*/) { return {}; }
    static Result<State> apply(const Puzzle& puzzle, const PerfectPlay& perfect, const State& state,
                               const Move& move);
    static Outcome outcome(const Puzzle& /*puzzle*/, const State& state) { return state.outcome; }
    static bool can_take_back(const Move& move) {
        if (const auto* arrange = std::get_if<Arrange>(&move)) return !arrange->undoes;
        return std::holds_alternative<MoveBall>(move);
    }
    static Assessment assess(const Session<Rules>& game);
    static Recap recap(const Session<Rules>& game, const std::stop_token& stop);

    static std::string_view kind_of(const Puzzle& puzzle) {
        return puzzle.weighted() ? weights_kind : top_few_kind;
    }
    static CodeBits to_code_bits(const Puzzle& puzzle);
    static std::optional<Puzzle> from_code_bits(CodeBits bits);
    static MoveNotation format_move(const Move& move);
    static Move parse_move(const MoveNotation& notation);
};

/// Within these limits the balls can be read, and the solver answers at once.
inline constexpr std::size_t most_playable_balls = 60;
inline constexpr int largest_playable_capacity = 1000;

/// Refuses a puzzle that is too large to play, or whose weights are not whole.
Result<Puzzle> playable(Puzzle puzzle);

std::vector<Level> levels();

}  // namespace parlour::knapsack
