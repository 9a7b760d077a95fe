#pragma once

#include "base/date.hpp"
#include "base/random.hpp"
#include "games/paint/solver/solver.hpp"

namespace parlour::paint {

/// Odd sides have a middle line, which takes one move where a symmetric pair takes two.
inline constexpr Size challenge_size{.columns = 9, .rows = 11};
inline constexpr Range challenge_pars{5, 15};

/// A challenge is a picture that `is_worth_solving`, with the perfect game that proves it so.
struct Challenge {
    Board picture;
    std::vector<Move> perfect_game;
};

/// Makes a challenge whose par is exactly `par`, which must lie in `challenge_pars`. Returns
/// nullopt if it is stopped. Any change to its random choices changes every date's puzzle.
std::optional<Challenge> make_challenge(Random random, int par, const SolverControl& control = {});

/// Par rises through the week, from Monday.
Challenge challenge_for(Date date);

}  // namespace parlour::paint
