#pragma once

#include <array>
#include <vector>

#include "base/date.hpp"
#include "base/random.hpp"
#include "base/rgb.hpp"
#include "engine/game.hpp"
#include "engine/stars.hpp"

namespace parlour::colour {

/// These keys are stored in saves, so they must not change.
inline constexpr std::string_view one_shot_kind = "one-shot";
inline constexpr std::string_view in_sight_mode = "one-shot";
inline constexpr std::string_view memory_mode = "from-memory";

/// These are the rules of a round of five colours, with one guess at each.
struct OneShot {
    static constexpr int colours = 5;
    static constexpr int most_points = 100;
    static constexpr int par = 425;

    struct Puzzle {
        std::array<Rgb, colours> secrets;
        bool from_memory = false;
    };
    using State = std::vector<Rgb>;  ///< The state is the guesses so far.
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
    static Assessment assess(const Session<OneShot>& round);
    static Recap recap(const Session<OneShot>& round, const std::stop_token& stop);

    static std::string_view kind_of(const Puzzle& /*puzzle*/) { return one_shot_kind; }
    static CodeBits to_code_bits(const Puzzle& round);
    static std::optional<Puzzle> from_code_bits(CodeBits bits);
    static MoveNotation format_move(Rgb guess);
    static Move parse_move(const MoveNotation& notation);
};

OneShot::Puzzle random_round(Random& random, bool from_memory);
/// Adds up how far each light is from off, half or full. Those are the settings that are easy to
/// remember, and to find on a slider.
int subtlety_of(Rgb colour);
/// Deals five unlike colours to mix from memory. Their subtlety rises through the week.
OneShot::Puzzle daily_round(Date date, Random random);

/// Returns 100 for a match, less 2.5 for each unit of ΔE00, and never less than 0.
int points(Rgb guess, Rgb secret);
int points(const OneShot::Puzzle& round, const OneShot::State& guesses);

/// A perfect round needs an average ΔE00 of about 6 or less, and a close round about 12.
Grade grade_round(int points);

}  // namespace parlour::colour
