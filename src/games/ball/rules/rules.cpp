#include "games/ball/rules/rules.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "engine/session.hpp"
#include "games/ball/solver/analysis.hpp"

namespace parlour::ball {

namespace {

/// Returns the box that the ball is taken to be in when this guess is answered.
std::int64_t hiding_place(const Puzzle& puzzle, Range possible, int guess) {
    if (puzzle.temper == Temper::Plain) return puzzle.ball;
    const std::int64_t left = guess - possible.low;
    const std::int64_t right = possible.high - guess;
    const bool goes_left = left == right
                               ? puzzle.ball < guess || (puzzle.ball == guess && guess % 2 == 0)
                               : left > right;
    return goes_left ? possible.low : possible.high;
}

/// Answers a guess as a lying ball would. `state` must already count the guess.
State answered_by_a_liar(const Puzzle& puzzle, State state, int guess) {
    const Doubts higher = after_miss(state.doubts, guess, Answer::ToTheLeft);
    const Doubts lower = after_miss(state.doubts, guess, Answer::ToTheRight);
    const int lead = guesses_needed(higher) - guesses_needed(lower);
    if (lead == 0 && guesses_needed(higher) == 0) {
        state.answer = Answer::Correct;
        return state;
    }
    Random toss{static_cast<std::uint64_t>(puzzle.ball) << 32 |
                static_cast<std::uint64_t>(state.guesses)};
    const bool says_higher = lead == 0 ? toss.between(0, 1) == 0 : lead > 0;
    state.answer = says_higher ? Answer::ToTheLeft : Answer::ToTheRight;
    state.doubts = says_higher ? higher : lower;
    while (state.doubts[state.possible.low - 1] == Doubt::RuledOut) ++state.possible.low;
    while (state.doubts[state.possible.high - 1] == Doubt::RuledOut) --state.possible.high;
    return state;
}

/// Answers a guess at priced boxes. `state` must already count the guess.
Result<State> answered_for_a_price(const Puzzle& puzzle, State state, int guess) {
    if (!state.may_hold(guess)) return fail("Box {} is already ruled out.", guess);
    const Costs costs{puzzle.prices};
    state.paid += costs.price(guess);
    if (state.possible.size() == 1) {
        state.answer = Answer::Correct;
        return state;
    }
    state.possible = costs.costlier_side(state.possible, guess);
    state.answer = guess < state.possible.low ? Answer::ToTheLeft : Answer::ToTheRight;
    return state;
}

Result<Puzzle> priced_as_asked(Random& random, int boxes, const DealOptions& options) {
    if (options.contains(ball_flag) || options.contains(lying_flag))
        return fail("Among priced boxes the ball is sly, so it cannot lie or be put in a box.");
    if (options.contains(prices_flag)) {
        const Result<Prices> prices = parse_prices(option_value(options, prices_flag));
        if (prices && options.contains(boxes_flag) && std::ssize(*prices) != boxes)
            return fail("There are {} prices for {} boxes. Leave the number of boxes out.",
                        prices->size(), boxes);
        return prices.map(priced_puzzle);
    }
    if (!priced_box_counts.contains(boxes))
        return fail("At most {} boxes can have prices, not {}.", priced_box_counts.high,
                    group_digits(boxes));
    return priced_puzzle(tricky_prices(random, boxes));
}

constexpr char priced_letter = 'T';

std::optional<Puzzle> take_priced_puzzle(CodeBits& bits) {
    Prices prices(bits.take(5));
    for (int& price : prices)
        price = static_cast<int>(std::min(bits.take_number(), price_range.high + 1));
    const bool playable =
        priced_box_counts.contains(std::ssize(prices)) &&
        std::ranges::all_of(prices, [](int price) { return price_range.contains(price); });
    return playable ? std::optional{priced_puzzle(prices)} : std::nullopt;
}

}  // namespace

int State::boxes_left() const {
    return static_cast<int>(doubts.empty()
                                ? possible.size()
                                : std::ssize(doubts) - std::ranges::count(doubts, Doubt::RuledOut));
}

Result<State> Rules::apply(const Puzzle& puzzle, const State& state, const Guess& guess) {
    if (guess.box < 1 || guess.box > puzzle.boxes) {
        return fail("There is no box {}: choose from 1 to {}.", guess.box, puzzle.boxes);
    }
    State next = state;
    ++next.guesses;
    if (puzzle.priced()) return answered_for_a_price(puzzle, next, guess.box);
    if (puzzle.temper == Temper::Lying) return answered_by_a_liar(puzzle, next, guess.box);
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

std::string Totals::average() const {
    return games == 0 ? "-" : fmt::format("{:.2f}", static_cast<double>(guesses) / games);
}

Puzzle random_puzzle(Random& random, int boxes, Temper temper) {
    return {boxes, random.between(1, boxes), temper};
}

Result<int> parse_box_count(std::string_view text) {
    const auto count = parse_whole(text, "The number of boxes", box_count_range);
    if (!count) return fail(count.error());
    return static_cast<int>(*count);
}

Result<Puzzle> random_puzzle(Random& random, const DealOptions& options) {
    const auto given = options.find(boxes_flag);
    const Result<int> boxes =
        given == options.end() ? default_boxes : parse_box_count(given->second);
    if (!boxes) return fail(boxes.error());
    if (options.contains(prices_flag) || options.contains(priced_flag))
        return priced_as_asked(random, *boxes, options);
    if (options.contains(ball_flag)) {
        if (options.contains(sly_flag) || options.contains(lying_flag))
            return fail("A sly or a lying ball has no fixed place, so it cannot be put in a box.");
        return parse_whole(option_value(options, ball_flag), "The ball's box", {1, *boxes})
            .map([&](std::int64_t box) { return Puzzle{*boxes, static_cast<int>(box)}; });
    }
    if (!options.contains(lying_flag))
        return random_puzzle(random, *boxes,
                             options.contains(sly_flag) ? Temper::Sly : Temper::Plain);
    if (*boxes > most_boxes_for_a_liar)
        return fail("A lying ball has at most {} boxes, not {}.", most_boxes_for_a_liar,
                    group_digits(*boxes));
    return random_puzzle(random, *boxes, Temper::Lying);
}

Puzzle daily_shelf(Date date, Random random) {
    constexpr std::array boxes{8, 9, 10, 11, 12, 14, 15};
    while (true) {
        const Prices prices = tricky_prices(random, boxes.at(days_since_monday(date)));
        // With fewer than four boxes left, the first guess would be the only one that needs
        // thought.
        const Costs costs{prices};
        if (costs.costlier_side(costs.all(), costs.best_box(costs.all())).size() >= 4)
            return priced_puzzle(prices);
    }
}

std::string_view describe_miss(Answer answer) {
    return answer == Answer::ToTheLeft ? "Your guess is to the left of the correct box!"
                                       : "Your guess is to the right of the correct box!";
}

CodeBits Rules::to_code_bits(const Puzzle& puzzle) {
    if (puzzle.priced()) {
        CodeBits bits{priced_letter};
        bits.put(puzzle.boxes, 5);
        for (const int price : puzzle.prices) bits.put_number(price);
        return bits;
    }
    CodeBits bits{puzzle.temper == Temper::Lying ? 'Y' : 'B'};
    bits.put(puzzle.ball, 10);
    bits.put(puzzle.boxes, 10);
    bits.put(puzzle.temper == Temper::Sly ? 1 : 0, 1);
    return bits;
}

std::optional<Puzzle> Rules::from_code_bits(CodeBits bits) {
    if (bits.letter() == priced_letter) return take_priced_puzzle(bits);
    const int hidden = bits.take(10);
    Puzzle puzzle{bits.take(10), hidden, bits.take(1) == 1 ? Temper::Sly : Temper::Plain};
    const bool lying = bits.letter() == 'Y' && puzzle.boxes <= most_boxes_for_a_liar;
    if (lying) puzzle.temper = Temper::Lying;
    const bool playable =
        box_count_range.contains(puzzle.boxes) && Range{1, puzzle.boxes}.contains(hidden);
    return (lying || bits.letter() == 'B') && playable ? std::optional{puzzle} : std::nullopt;
}

MoveNotation Rules::format_move(const Guess& guess) { return {'G', {guess.box}}; }
Guess Rules::parse_move(const MoveNotation& notation) { return {notation[0]}; }

Assessment Rules::assess(const Session<Rules>& game) {
    const Puzzle& puzzle = game.puzzle();
    if (puzzle.priced()) {
        const int least = Costs{puzzle.prices}.par();
        return {priced_mode, game.state().paid, least, grade_by_excess(game.state().paid, least)};
    }
    constexpr std::array modes{plain_mode, sly_mode, lying_mode};
    return {modes.at(static_cast<std::size_t>(puzzle.temper)), game.move_count(), par(puzzle),
            grade(puzzle, game.states(), game.moves())};
}

}  // namespace parlour::ball
