#pragma once

#include <vector>

#include "engine/game_module.hpp"

/// Players who make some rough tries at a puzzle and keep the best. They share no code
/// with the difficulties that they check.
namespace parlour::testing {

/// Only the games with no secret have such players.
inline bool is_simulated(const GameModule& game) {
    return game.practice && game.practice->position_before_mistake;
}

/// What a player with that many tries scores on a rated puzzle: 1, a half or 0.
double simulated_score(const GameRecord& puzzle, int tries, Random& random);

/// Rated puzzles for ratings spread evenly over the range.
std::vector<RatedPuzzle> rated_pool(const GameModule& game, Range ratings, int count,
                                    Random& random);

/// The mean rating over the second half of that many games, each on a puzzle near the rating.
int simulated_rating(const std::vector<RatedPuzzle>& pool, int tries, int games, Random& random);

}  // namespace parlour::testing
