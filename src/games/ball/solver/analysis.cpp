#include "games/ball/solver/analysis.hpp"

#include <bit>

#include "base/text.hpp"

namespace parlour::ball {
namespace {

void grow(std::vector<TreeNode>& tree, Range range, int parent, std::span<const Guess> guesses) {
    if (range.size() <= 0) return;
    const bool played = !guesses.empty() && range.contains(guesses.front().box);
    const int box = played ? guesses.front().box : middle_of(range);
    tree[box] = {tree[parent].depth + 1, parent, played};
    const auto rest = played ? guesses.subspan(1) : std::span<const Guess>{};
    grow(tree, {range.low, box - 1}, box, rest);
    grow(tree, {box + 1, range.high}, box, rest);
}

/// Returns the guesses that are still needed after opening `box`, if the worse answer comes back.
int guesses_needed_after(const State& state, int box) {
    const Range left = state.possible;
    if (state.doubts.empty())
        return par(std::min(left.size(), std::max(box - left.low, left.high - box)));
    return std::max(guesses_needed(after_miss(state.doubts, box, Answer::ToTheLeft)),
                    guesses_needed(after_miss(state.doubts, box, Answer::ToTheRight)));
}

std::string hint_against_a_liar(const State& state) {
    const int box = best_box(state);
    const std::string rest = count_of(guesses_needed(state) - 1, "more guess", "more guesses");
    const std::int64_t trusted = std::ranges::count(state.doubts, Doubt::None);
    if (trusted == 0)
        return fmt::format("Open box {}: the lie is spent, so halve what is left, in {}.", box,
                           rest);
    const auto leaves = [&](Answer answer) {
        const Doubts after = after_miss(state.doubts, box, answer);
        return fmt::format("{} bright and {} dim", std::ranges::count(after, Doubt::None),
                           std::ranges::count(after, Doubt::OneLie));
    };
    return fmt::format("Open box {}: higher would leave {}, and lower {}. Either way, {} will do.",
                       box, leaves(Answer::ToTheLeft), leaves(Answer::ToTheRight), rest);
}

}  // namespace

int middle_of(Range range) { return static_cast<int>((range.low + range.high) / 2); }

int par(std::int64_t boxes) {
    return static_cast<int>(std::bit_width(static_cast<std::uint64_t>(boxes)));
}

int par(const Puzzle& puzzle) { return guesses_needed(Rules::start(puzzle)); }

int guesses_needed(const State& state) {
    return state.doubts.empty() ? par(state.possible.size()) : guesses_needed(state.doubts);
}

Range boxes_that_finish_in(const State& state, int guesses) {
    const auto too_slow = [&](std::int64_t box) {
        return !state.may_hold(static_cast<int>(box)) ||
               guesses_needed_after(state, static_cast<int>(box)) >= guesses;
    };
    Range boxes = state.possible;
    while (too_slow(boxes.low)) ++boxes.low;
    while (too_slow(boxes.high)) --boxes.high;
    return boxes;
}

bool loses_ground(const State& before, Guess guess) {
    return guesses_needed_after(before, guess.box) >= guesses_needed(before);
}

std::optional<int> find_lie(const Session<Rules>& game) {
    for (int number = 1; !game.playing() && number < game.move_count(); ++number) {
        const bool too_low = game.moves()[number - 1].box < game.state().possible.low;
        if (too_low != (game.states()[number].answer == Answer::ToTheLeft)) return number;
    }
    return std::nullopt;
}

std::optional<Range> safe_guesses(const Puzzle& puzzle, const State& state) {
    const int left = par(puzzle) - state.guesses;
    return guesses_needed(state) > left ? std::nullopt
                                        : std::optional{boxes_that_finish_in(state, left)};
}

int best_box(const State& state) {
    if (state.doubts.empty()) return middle_of(state.possible);
    // Of the best boxes, choose the nearest to the middle of the boxes that need no lie.
    const Range best = boxes_that_finish_in(state, guesses_needed(state));
    const auto trusted = std::ranges::count(state.doubts, Doubt::None);
    const auto first = std::ranges::find(state.doubts, Doubt::None) - state.doubts.begin() + 1;
    auto box = static_cast<int>(std::clamp<std::int64_t>(
        trusted == 0 ? middle_of(best) : first + (trusted - 1) / 2, best.low, best.high));
    while (!state.may_hold(box)) ++box;
    return box;
}

bool gives_up_guarantee(const Puzzle& puzzle, const State& before, Guess guess) {
    const int left = par(puzzle) - before.guesses;
    return guesses_needed(before) <= left &&
           (!before.may_hold(guess.box) || guesses_needed_after(before, guess.box) >= left);
}

bool was_mistake(const Session<Rules>& game, int number) {
    const Puzzle& puzzle = game.puzzle();
    const State& before = game.states()[number - 1];
    const Guess guess = game.moves()[number - 1];
    if (puzzle.priced()) {
        const Costs costs{puzzle.prices};
        return costs.starting_with(before.possible, guess.box) > costs.of(before.possible);
    }
    return puzzle.temper == Temper::Plain ? gives_up_guarantee(puzzle, before, guess)
                                          : loses_ground(before, guess);
}

Recap Rules::recap(const Session<Rules>& game, const std::stop_token& /*stop*/) {
    Recap recap(game.moves().size());
    for (int number = 1; number <= game.move_count(); ++number) {
        const int box = game.moves()[number - 1].box;
        const std::string price =
            game.puzzle().priced() ? fmt::format(", for ${}", game.puzzle().prices[box - 1]) : "";
        recap[number - 1] = {fmt::format("box {}{}", box, price),
                             sound_if(!was_mistake(game, number))};
    }
    return recap;
}

Grade grade(const Puzzle& puzzle, std::span<const State> states, std::span<const Guess> guesses) {
    for (std::size_t index = 0; index < guesses.size(); ++index) {
        if (gives_up_guarantee(puzzle, states[index], guesses[index]))
            return std::ssize(guesses) <= par(puzzle) ? Grade::Close : Grade::Won;
    }
    return Grade::Perfect;
}

std::string hint_text(const Puzzle& puzzle, const State& state) {
    if (state.possible.size() == 1)
        return fmt::format("Open box {}: it is the only one left.", state.possible.low);
    const std::string_view late = safe_guesses(puzzle, state) ? "" : " Par is no longer sure.";
    if (!state.doubts.empty()) return hint_against_a_liar(state).append(late);
    const std::int64_t half = state.possible.size() / 2;
    return fmt::format(
        "Open box {}, in the middle: a miss leaves at most {}, which {} can settle.{}",
        middle_of(state.possible), count_of(half, "box", "boxes"),
        count_of(par(half), "more guess", "more guesses"), late);
}

Session<Rules> perfect_game(const Puzzle& puzzle) {
    Session<Rules> game{puzzle};
    const Costs costs{puzzle.prices};
    while (game.playing())
        game.play(
            {puzzle.priced() ? costs.best_box(game.state().possible) : best_box(game.state())});
    return game;
}

std::vector<TreeNode> decision_tree(int boxes, std::span<const Guess> guesses) {
    std::vector<TreeNode> tree(boxes + 1);
    grow(tree, {1, boxes}, 0, guesses);
    return tree;
}

}  // namespace parlour::ball
