#include "games/knapsack/rules.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "games/knapsack/solver.hpp"

namespace parlour::knapsack {

Result<State> Rules::apply(const Puzzle& puzzle, const State& state, const Move& move) {
    State next = state;
    if (const auto* moved = std::get_if<MoveBall>(&move)) {
        if (moved->ball < 0 || moved->ball >= std::ssize(puzzle.values)) {
            return fail("There is no ball {}.", moved->ball + 1);
        }
        if (std::erase(next.sack, moved->ball) > 0) return next;
        if (std::ssize(next.sack) >= puzzle.capacity) {
            return fail("The sack is full: it holds {}. Click one in the sack to take it out.",
                        count_of(puzzle.capacity, "ball"));
        }
        next.sack.insert(std::ranges::upper_bound(next.sack, moved->ball), moved->ball);
    } else if (std::holds_alternative<Check>(move)) {
        const bool best = value_of(state.sack, puzzle) == value_of(best_choice(puzzle), puzzle);
        if (!best && state.sack.empty()) return fail("The sack is empty. Click a ball to pack it.");
        ++next.checks;
        if (best) next.outcome = Outcome::Won;
    } else {
        next.sack = best_choice(puzzle);
        next.outcome = Outcome::GaveUp;
    }
    return next;
}

}  // namespace parlour::knapsack
