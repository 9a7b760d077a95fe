#pragma once

#include <array>
#include <vector>

#include "base/random.hpp"
#include "base/rgb.hpp"
#include "games/game.hpp"
#include "games/rating.hpp"

namespace parlour::colour {

/// Five colours, and one guess at each.
struct OneShot {
    static constexpr int colours = 5;
    static constexpr int most_points = 100;

    struct Puzzle {
        std::array<Rgb, colours> secrets;
        bool from_memory = false;
    };
    using State = std::vector<Rgb>;  ///< The guesses so far.
    using Move = Rgb;

    static State start(const Puzzle& /*puzzle*/) { return {}; }
    static Result<State> apply(const Puzzle& /*puzzle*/, State guesses, Rgb guess) {
        guesses.push_back(guess);
        return guesses;
    }
    static Outcome outcome(const Puzzle& /*puzzle*/, const State& guesses) {
        return guesses.size() == colours ? Outcome::Won : Outcome::Playing;
    }
    static bool can_take_back(Rgb /*guess*/) { return false; }
};

OneShot::Puzzle random_round(Random& random, bool from_memory);

/// 100 for a match, less 2.5 for each unit of ΔE00.
int points(Rgb guess, Rgb secret);
int points(const OneShot::Puzzle& round, const OneShot::State& guesses);

/// Perfect is an average ΔE00 of about 6, and close is about 12.
Grade grade_round(int points);

}  // namespace parlour::colour
