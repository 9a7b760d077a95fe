#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/numbers.hpp"
#include "base/random.hpp"
#include "engine/game_module.hpp"
#include "engine/level.hpp"
#include "games/ball/solver/liar.hpp"
#include "games/ball/solver/prices.hpp"

namespace parlour::ball {

inline constexpr int default_boxes = 10;
inline constexpr Range box_count_range{2, 1000};

/// A temper is how the ball behaves when it answers a guess.
enum class Temper {
    Plain,
    Sly,    ///< The ball keeps to the larger side of every guess, and never contradicts itself.
    Lying,  ///< The ball answers so as to leave the longest search, and may lie once.
};

/// Boxes count from 1.
struct Puzzle {
    int boxes = default_boxes;
    /// A plain ball is in this box. A sly or lying ball uses the number only to break ties.
    int ball = 1;
    Temper temper = Temper::Plain;
    /// This is empty unless the boxes must be paid for. The ball is then sly, and keeps to the
    /// costlier side.
    Prices prices;

    bool priced() const { return !prices.empty(); }
};

inline Puzzle priced_puzzle(const Prices& prices) {
    return {static_cast<int>(prices.size()), 1, Temper::Sly, prices};
}

struct Guess {
    int box = 1;
};

struct State {
    Range possible;  ///< This spans the first to the last box that is not ruled out.
    int guesses = 0;
    std::optional<Answer> answer;
    Doubts doubts;  ///< This is empty unless the ball may lie.
    int paid = 0;

    Doubt doubt(int box) const {
        if (!possible.contains(box)) return Doubt::RuledOut;
        return doubts.empty() ? Doubt::None : doubts[box - 1];
    }
    bool may_hold(int box) const { return doubt(box) != Doubt::RuledOut; }
    int boxes_left() const;
};

/// These keys are stored in saves, so they must not change.
inline constexpr std::string_view ball_kind = "ball";
inline constexpr std::string_view priced_kind = "priced";
inline constexpr std::string_view priced_mode = "priced";
inline constexpr std::string_view plain_mode = "plain";
inline constexpr std::string_view sly_mode = "sly";
inline constexpr std::string_view lying_mode = "lying";

struct Rules {
    using Puzzle = ball::Puzzle;
    using State = ball::State;
    using Move = Guess;

    static State start(const Puzzle& puzzle) {
        return {.possible = {1, puzzle.boxes},
                .doubts = Doubts(puzzle.temper == Temper::Lying ? puzzle.boxes : 0)};
    }
    static Result<State> apply(const Puzzle& puzzle, const State& state, const Guess& guess);
    static Outcome outcome(const Puzzle& /*puzzle*/, const State& state) {
        return state.answer == Answer::Correct ? Outcome::Won : Outcome::Playing;
    }
    static bool can_take_back(const Guess& /*guess*/) { return false; }
    static Assessment assess(const Session<Rules>& game);

    static Recap recap(const Session<Rules>& game, const std::stop_token& stop);
    static std::string_view kind_of(const Puzzle& puzzle) {
        return puzzle.priced() ? priced_kind : ball_kind;
    }
    static CodeBits to_code_bits(const Puzzle& puzzle);
    static std::optional<Puzzle> from_code_bits(CodeBits bits);
    static MoveNotation format_move(const Guess& guess);
    static Move parse_move(const MoveNotation& notation);
};

/// Counts the games won, and their guesses, since the program started.
struct Totals {
    int games = 0;
    int guesses = 0;

    void add(const State& won) {
        ++games;
        guesses += won.guesses;
    }
    /// Returns the guesses per game to two decimal places, or a dash before the first game.
    std::string average() const;
};

Puzzle random_puzzle(Random& random, int boxes, Temper temper = Temper::Plain);

Result<int> parse_box_count(std::string_view text);

inline constexpr std::string_view boxes_flag = "--boxes";
inline constexpr std::string_view sly_flag = "--sly";
inline constexpr std::string_view ball_flag = "--ball";
inline constexpr std::string_view lying_flag = "--lying";
inline constexpr std::string_view priced_flag = "--priced";
inline constexpr std::string_view prices_flag = "--prices";
Result<Puzzle> random_puzzle(Random& random, const DealOptions& options);

/// Deals priced boxes on which no habit makes par. There are more of them on each day of the week.
Puzzle daily_shelf(Date date, Random random);

/// Returns the handout's reply to a miss.
std::string_view describe_miss(Answer answer);

std::vector<Level> levels();

}  // namespace parlour::ball
