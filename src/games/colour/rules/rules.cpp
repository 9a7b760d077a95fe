#include "games/colour/rules/rules.hpp"

#include "base/perception.hpp"

namespace parlour::colour {

Result<State> Rules::apply(const Puzzle& puzzle, const State& state, const Move& move) {
    State next = state;
    if (const auto* guess = std::get_if<Guess>(&move)) {
        ++next.guesses;
        next.last_guess = guess->colour;
        if (guess->mode == Mode::Live) next.mode = Mode::Live;
        if (wins(puzzle, guess->colour)) next.outcome = Outcome::Won;
    } else if (std::holds_alternative<AskForHint>(move)) {
        if (!state.last_guess) {
            return fail("Make a guess first: a hint says how to change your last guess.");
        }
        ++next.hints;
    } else {
        next.outcome = Outcome::GaveUp;
    }
    return next;
}

bool wins(const Puzzle& puzzle, Rgb guess) {
    if (puzzle.closeness == Closeness::Exact) return guess == puzzle.secret;
    return delta_e(guess, puzzle.secret) <= tolerance(puzzle.closeness);
}

Puzzle random_puzzle(Random& random, Closeness closeness) {
    Puzzle puzzle{.closeness = closeness};
    for (const Channel channel : all_channels) {
        puzzle.secret[channel] = static_cast<std::uint8_t>(random.between(0, 255));
    }
    return puzzle;
}

}  // namespace parlour::colour
