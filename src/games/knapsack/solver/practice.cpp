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

/// Returns the puzzle with one ball's weight and value a little changed.
Puzzle with_a_ball_changed(Puzzle puzzle, Random& random) {
    Ball& ball = puzzle.balls[random.between(0, static_cast<int>(puzzle.balls.size()) - 1)];
    const auto weight = std::clamp<std::int64_t>(ball.weight.whole_part() + random.between(-2, 2),
                                                 2, puzzle.capacity.whole_part() / 2);
    ball = {Decimal::whole(4 * weight + random.between(-4, 4)), Decimal::whole(weight)};
    return puzzle;
}

RatedPuzzle deal_balls_near(Random& random, int rating) {
    const auto rated = [](const Puzzle& puzzle) {
        return RatedPuzzle{unplayed<Rules>(puzzle), difficulty_of(puzzle)};
    };
    constexpr int hardest_by_chance = 1400;
    if (rating <= hardest_by_chance)
        return nearest_to(rating, [&] {
            const int balls = random.between(4, 12);
            return rated(random_balls(random, balls, random.between(2, 9)));
        });

    // Harder puzzles are too rare to come by chance. So they get more balls, and then each change
    // to a ball is kept unless it makes the puzzle easier.
    Puzzle hardest = random_balls(random, std::min(16, 12 + (rating - hardest_by_chance) / 150), 0);
    int difficulty = 0;
    return nearest_to(rating, [&] {
        Puzzle changed = with_a_ball_changed(hardest, random);
        const RatedPuzzle tried = rated(changed);
        if (tried.difficulty >= difficulty && tried.difficulty < rating) {
            hardest = std::move(changed);
            difficulty = tried.difficulty;
        }
        return tried;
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
