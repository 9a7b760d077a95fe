#include "games/knapsack/rules/rules.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "games/knapsack/solver/solver.hpp"

namespace parlour::knapsack {
namespace {

Result<State> move_ball(const Puzzle& puzzle, State state, int ball) {
    if (ball < 0 || ball >= std::ssize(puzzle.balls)) return fail("There is no ball {}.", ball + 1);
    if (std::erase(state.sack, ball) > 0) return state;
    const Decimal room = puzzle.capacity - total_of(state.sack, puzzle).weight;
    if (puzzle.balls[ball].weight <= room) {
        state.sack.insert(std::ranges::upper_bound(state.sack, ball), ball);
        return state;
    }
    if (puzzle.weighted())
        return fail("Ball {} weighs {} kg, and the sack has room for only {} kg more.", ball + 1,
                    to_string(puzzle.balls[ball].weight), to_string(room));
    return fail("The sack is full: it holds {}. Take one out first.",
                count_of(std::ssize(state.sack), "ball"));
}

}  // namespace

PerfectPlay Rules::solve(const Puzzle& puzzle) {
    return {best_choice(puzzle).value(), greedy_choice(puzzle, Greed::ByValue),
            greedy_choice(puzzle, Greed::ByRatio)};
}

Result<State> Rules::apply(const Puzzle& puzzle, const PerfectPlay& perfect, const State& state,
                           const Move& move) {
    if (const auto* moved = std::get_if<MoveBall>(&move))
        return move_ball(puzzle, state, moved->ball);

    if (const auto* whole = std::get_if<Arrange>(&move)) {
        Result<State> next = State{.checks = state.checks};
        for (const int ball : whole->answer) {
            if (next) next = move_ball(puzzle, *next, ball);
        }
        return next;
    }
    if (std::holds_alternative<GiveUp>(move))
        return State{perfect.best, state.checks, Outcome::GaveUp};

    const bool wins = total_of(state.sack, puzzle).value == total_of(perfect.best, puzzle).value;
    if (!wins && state.sack.empty()) return fail("The sack is empty. Pack a ball first.");
    return State{state.sack, state.checks + 1, wins ? Outcome::Won : Outcome::Playing};
}

Result<Puzzle> playable(Puzzle puzzle) {
    if (puzzle.balls.size() > most_playable_balls) {
        return fail("The table holds {} balls, not {}. The command 'parlour knapsack' takes more.",
                    most_playable_balls, group_digits(std::ssize(puzzle.balls)));
    }
    const bool whole =
        puzzle.capacity.is_whole() &&
        std::ranges::all_of(puzzle.balls, [](const Ball& ball) { return ball.weight.is_whole(); });
    if (!whole || puzzle.capacity > Decimal::whole(largest_playable_capacity)) {
        return fail(
            "Here, weights and the capacity are whole numbers, and the capacity is at most {}. The "
            "command 'parlour knapsack' takes more.",
            group_digits(largest_playable_capacity));
    }
    return puzzle;
}

}  // namespace parlour::knapsack
