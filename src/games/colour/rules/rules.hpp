#pragma once

#include <optional>
#include <variant>

#include "base/random.hpp"
#include "base/rgb.hpp"
#include "engine/game.hpp"
#include "engine/level.hpp"
#include "games/colour/rules/hint.hpp"

namespace parlour::colour {

/// This says how close a guess must be to win.
enum class Closeness { Relaxed, Sharp, Exact };

/// In Live mode the ring follows the sliders. In Classic mode it shows only the last guess.
enum class Mode { Live, Classic };

struct Puzzle {
    Rgb secret;
    Closeness closeness = Closeness::Relaxed;
};

struct Guess {
    Rgb colour;
    Mode mode = Mode::Classic;  ///< A guess is Live if the player saw any mix before making it.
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

/// These keys are stored in saves, so they must not change.
inline constexpr std::string_view guess_kind = "colour";
inline constexpr std::string_view live_mode = "live";
inline constexpr std::string_view classic_mode = "classic";

struct Rules {
    using Puzzle = colour::Puzzle;
    using State = colour::State;
    using Move = colour::Move;
    using PerfectPlay = std::vector<Rgb>;  ///< Perfect play is binary search's guesses.

    static constexpr std::string_view solve_key = "colour.solve";
    static PerfectPlay solve(const Puzzle& puzzle);

    static State start(const Puzzle& /*puzzle*/) { return {}; }
    static Result<State> apply(const Puzzle& puzzle, const State& state, const Move& move);
    static Outcome outcome(const Puzzle& /*puzzle*/, const State& state) { return state.outcome; }
    static bool can_take_back(const Move& /*move*/) { return false; }
    static Assessment assess(const Session<Rules>& game);
    static Recap recap(const Session<Rules>& game, const std::stop_token& stop);

    static std::string_view kind_of(const Puzzle& /*puzzle*/) { return guess_kind; }
    static CodeBits to_code_bits(const Puzzle& puzzle);
    static std::optional<Puzzle> from_code_bits(CodeBits bits);
    static MoveNotation format_move(const Move& move);
    static Move parse_move(const MoveNotation& notation);
};

/// Returns the largest ΔE00 that wins.
constexpr double tolerance(Closeness closeness) {
    if (closeness == Closeness::Exact) return 0;
    return closeness == Closeness::Relaxed ? 3 : 1;
}

bool wins(const Puzzle& puzzle, Rgb guess);

Puzzle random_puzzle(Random& random, Closeness closeness);

std::vector<Level> levels();

/// The first levels show the mix as it is made, and the later ones do not.
Mode mode_of_level(int index);

}  // namespace parlour::colour
