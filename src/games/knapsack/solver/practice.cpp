#include <cmath>

#include "engine/replay.hpp"
#include "games/knapsack/rules/rules.hpp"
#include "games/knapsack/solver/analysis.hpp"

namespace parlour::knapsack {
namespace {

double appeal_of(const Ball& ball) {
    const auto value = static_cast<double>(ball.value.millionths) / Decimal::one;
    return value * std::pow(value / static_cast<double>(ball.weight.whole_part()), 4);
}

RatedPuzzle deal_balls_near(Random& random, int rating) {
    return nearest_to(rating, [&] {
        const int balls = random.between(4, 12);
        const Puzzle puzzle = random_balls(random, balls, random.between(2, 9));
        return RatedPuzzle{unplayed<Rules>(puzzle), difficulty_of(puzzle)};
    });
}

/// Returns a game with the balls of the first sack that was checked, from the dearest down to the
/// first wrong one, which is left out.
GameRecord sack_before_mistake(const GameRecord& lost) {
    const Session<Rules> played = replay<Rules>(lost).value();
    const Puzzle& puzzle = played.puzzle();
    Choice sack = first_answer(played).sack;
    std::ranges::sort(sack, std::greater{},
                      [&](int ball) { return std::pair{puzzle.balls[ball].value, ball}; });
    Session<Rules> game{puzzle, played.perfect()};
    for (const int ball : sack) {
        Choice fuller = game.state().sack;
        fuller.push_back(ball);
        if (best_finish(puzzle, fuller) < total_of(game.perfect().best, puzzle).value) break;
        game.play(MoveBall{ball});
    }
    return record_of(game);
}

}  // namespace

int difficulty_of(const Puzzle& puzzle) {
    const std::vector<Ball> sacks = every_sack(puzzle);
    std::vector<double> appeals(puzzle.balls.size());
    std::ranges::transform(puzzle.balls, appeals.begin(), appeal_of);
    // These hold the chance of passing through each sack, and of ending with each value.
    std::vector<double> reached(sacks.size());
    reached[0] = 1;
    std::map<Decimal, double> endings;
    for (std::size_t sack = 0; sack < sacks.size(); ++sack) {
        if (sacks[sack].weight > puzzle.capacity) continue;
        const auto appeal = [&](std::size_t ball) {
            const std::size_t fuller = sack | std::size_t{1} << ball;
            return fuller != sack && sacks[fuller].weight <= puzzle.capacity ? appeals[ball] : 0;
        };
        double all = 0;
        for (std::size_t ball = 0; ball < appeals.size(); ++ball) all += appeal(ball);
        if (all == 0) endings[sacks[sack].value] += reached[sack];
        for (std::size_t ball = 0; ball < appeals.size() && all > 0; ++ball)
            reached[sack | std::size_t{1} << ball] += reached[sack] * appeal(ball) / all;
    }
    return difficulty_by_chance(endings.rbegin()->second);
}

Practice practice() { return {weights_kind, deal_balls_near, sack_before_mistake}; }

}  // namespace parlour::knapsack
