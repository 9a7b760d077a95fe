#include "games/ball/rules/rules.hpp"

#include <algorithm>

namespace parlour::ball {

namespace {

/// Where the ball is, for the purpose of answering this guess.
std::int64_t hiding_place(const Puzzle& puzzle, Range possible, int guess) {
    if (!puzzle.sly) return puzzle.ball;
    const std::int64_t left = guess - possible.low;
    const std::int64_t right = possible.high - guess;
    const bool goes_left = left == right
                               ? puzzle.ball < guess || (puzzle.ball == guess && guess % 2 == 0)
                               : left > right;
    return goes_left ? possible.low : possible.high;
}

}  // namespace

Result<State> Rules::apply(const Puzzle& puzzle, const State& state, const Guess& guess) {
    if (guess.box < 1 || guess.box > puzzle.boxes) {
        return fail("There is no box {}: choose from 1 to {}.", guess.box, puzzle.boxes);
    }
    State next = state;
    ++next.guesses;
    const std::int64_t ball = hiding_place(puzzle, state.possible, guess.box);
    if (guess.box < ball) {
        next.answer = Answer::ToTheLeft;
        next.possible.low = std::max<std::int64_t>(state.possible.low, guess.box + 1);
    } else if (guess.box > ball) {
        next.answer = Answer::ToTheRight;
        next.possible.high = std::min<std::int64_t>(state.possible.high, guess.box - 1);
    } else {
        next.answer = Answer::Correct;
        next.possible = {guess.box, guess.box};
    }
    return next;
}

std::string Tally::average() const {
    return games == 0 ? "-" : fmt::format("{:.2f}", static_cast<double>(guesses) / games);
}

Puzzle random_puzzle(Random& random, int boxes, bool sly) {
    return {boxes, random.between(1, boxes), sly};
}

Result<int> parse_box_count(std::string_view text) {
    const auto count = parse_whole(text, "The number of boxes", box_count_range);
    if (!count) return fail(count.error());
    return static_cast<int>(*count);
}

Result<int> boxes_in(const DealOptions& options) {
    const auto given = options.find(boxes_flag);
    return given == options.end() ? default_boxes : parse_box_count(given->second);
}

std::string_view describe_miss(Answer answer) {
    return answer == Answer::ToTheLeft ? "Your guess is to the left of the correct box!"
                                       : "Your guess is to the right of the correct box!";
}

}  // namespace parlour::ball
