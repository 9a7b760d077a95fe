#include <algorithm>
#include <cmath>

#include "engine/replay.hpp"
#include "games/ball/solver/analysis.hpp"

namespace parlour::ball {
namespace {

/// Returns the chance that the hasty player's next guess keeps par sure.
double chance_of_a_safe_guess(const Puzzle& puzzle, const State& state) {
    const int best = best_box(state);
    const Range safe = safe_guesses(puzzle, state).value();
    const int reach = std::max(1, state.boxes_left() / 12);
    double all = 0;
    double safe_ones = 0;
    for (int box = best - reach; box <= best + reach; ++box) {
        if (!state.may_hold(box)) continue;
        // The nearer a box is to the best, the likelier it is to be picked.
        const double appeal = std::pow(reach + 1 - std::abs(box - best), 3);
        all += appeal;
        safe_ones += safe.contains(box) ? appeal : 0;
    }
    return safe_ones / all;
}

RatedPuzzle deal_boxes_near(Random& random, int rating) {
    const auto deal = [&] {
        const bool lies = random.between(0, 1) == 0;
        // Just under a power of two, hardly a guess may be off the middle.
        const int most = (1 << random.between(3, 9)) - 1;
        const int boxes = lies ? random.between(4, most_boxes_for_a_liar)
                               : most - random.between(0, most) * random.between(0, 3) / 8;
        const Puzzle puzzle = random_puzzle(random, boxes, lies ? Temper::Lying : Temper::Sly);
        return RatedPuzzle{unplayed<Rules>(puzzle), difficulty_of(puzzle)};
    };
    return nearest_to(rating, deal, 100);
}

}  // namespace

int difficulty_of(const Puzzle& puzzle) {
    const Session<Rules> game = perfect_game(puzzle);
    double chance = 1;
    for (const State& state : game.states().first(game.move_count()))
        chance *= chance_of_a_safe_guess(puzzle, state);
    return difficulty_by_chance(chance);
}

Practice practice() { return {ball_kind, deal_boxes_near}; }

}  // namespace parlour::ball
