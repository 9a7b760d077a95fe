#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/numbers.hpp"
#include "base/random.hpp"
#include "engine/game_module.hpp"

namespace parlour::ball {

inline constexpr int default_boxes = 10;
inline constexpr Range box_count_range{2, 1000};

/// Boxes count from 1.
struct Puzzle {
    int boxes = default_boxes;
    int ball = 1;
    /// A sly ball keeps to the larger side of every guess. It never contradicts an answer, and
    /// where the sides are equal, `ball` decides.
    bool sly = false;
};

struct Guess {
    int box = 1;
};

/// Where a guess lies, seen from the correct box.
enum class Answer { ToTheLeft, Correct, ToTheRight };

struct State {
    Range possible;  ///< The boxes that the answers have not ruled out.
    int guesses = 0;
    std::optional<Answer> answer;
};

/// Keys, as they are stored.
inline constexpr std::string_view ball_kind = "ball";
inline constexpr std::string_view plain_mode = "plain";
inline constexpr std::string_view sly_mode = "sly";

struct Rules {
    using Puzzle = ball::Puzzle;
    using State = ball::State;
    using Move = Guess;

    static State start(const Puzzle& puzzle) { return {.possible = {1, puzzle.boxes}}; }
    static Result<State> apply(const Puzzle& puzzle, const State& state, const Guess& guess);
    static Outcome outcome(const Puzzle& /*puzzle*/, const State& state) {
        return state.answer == Answer::Correct ? Outcome::Won : Outcome::Playing;
    }
    static bool can_take_back(const Guess& /*guess*/) { return false; }
    static Marks marks(const Session<Rules>& game);

    static std::string_view kind_of(const Puzzle& /*puzzle*/) { return ball_kind; }
    static CodeBits bits_of(const Puzzle& puzzle);
    static std::optional<Puzzle> puzzle_in(CodeBits bits);
    static Note note_of(const Guess& guess);
    static Move move_in(const Note& note);
};

/// The finished games of one sitting.
struct Tally {
    int games = 0;
    int guesses = 0;

    void add(const State& won) {
        ++games;
        guesses += won.guesses;
    }
    /// To two decimal places, or a dash before the first game.
    std::string average() const;
};

Puzzle random_puzzle(Random& random, int boxes, bool sly = false);

Result<int> parse_box_count(std::string_view text);

inline constexpr std::string_view boxes_flag = "--boxes";
inline constexpr std::string_view sly_flag = "--sly";
Result<int> boxes_in(const DealOptions& options);

/// The handout's reply to a miss.
std::string_view describe_miss(Answer answer);

}  // namespace parlour::ball
