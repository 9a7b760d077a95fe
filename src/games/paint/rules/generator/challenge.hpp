#pragma once

#include "base/date.hpp"
#include "base/random.hpp"
#include "games/paint/solver/solver.hpp"

namespace parlour::paint {

/// Odd sides have a middle line, which takes one move where a mirrored pair takes two.
inline constexpr Size challenge_size{.columns = 9, .rows = 11};
inline constexpr Range challenge_pars{5, 15};

/// A picture that `is_worth_solving`, with the perfect game that shows it to be.
struct Challenge {
    Board picture;
    std::vector<Move> perfect_game;
};

/// One whose par is exactly `par`, which must lie in `challenge_pars`. None if it was stopped.
/// Any change to what it draws changes the puzzles that dates stand for.
std::optional<Challenge> make_challenge(Random random, int par, const SolverControl& control = {});

/// Par rises through the week, from Monday.
Challenge challenge_for(Date date);

}  // namespace parlour::paint
