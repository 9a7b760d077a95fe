#pragma once

#include <optional>
#include <variant>

#include "base/random.hpp"
#include "base/rgb.hpp"
#include "games/colour/rules/hint.hpp"
#include "games/game.hpp"

namespace parlour::colour {

/// How close a guess must be to win.
enum class Level { Relaxed, Sharp, Exact };

/// Whether the ring follows the sliders, or shows only what has been guessed.
enum class Mode { Live, Classic };

struct Puzzle {
    Rgb secret;
    Level level = Level::Relaxed;
};

struct Guess {
    Rgb colour;
    Mode mode = Mode::Classic;  ///< Live if the player saw any mixed colour before guessing.
};
struct AskForHint {
    HintStyle style = HintStyle::Graded;
};
struct GiveUp {};
using Move = std::variant<Guess, AskForHint, GiveUp>;

struct State {
    int guesses = 0;
    int hints = 0;
    std::optional<Rgb> last_guess;
    Mode mode = Mode::Classic;  ///< One live guess makes the whole game Live.
    Outcome outcome = Outcome::Playing;
};

struct Rules {
    using Puzzle = colour::Puzzle;
    using State = colour::State;
    using Move = colour::Move;

    static State start(const Puzzle& /*puzzle*/) { return {}; }
    static Result<State> apply(const Puzzle& puzzle, const State& state, const Move& move);
    static Outcome outcome(const Puzzle& /*puzzle*/, const State& state) { return state.outcome; }
    static bool can_take_back(const Move& /*move*/) { return false; }
};

/// The largest ΔE00 that wins.
constexpr double tolerance(Level level) {
    if (level == Level::Exact) return 0;
    return level == Level::Relaxed ? 3 : 1;
}

bool wins(const Puzzle& puzzle, Rgb guess);

Puzzle random_puzzle(Random& random, Level level);

}  // namespace parlour::colour
