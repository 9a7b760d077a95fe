#include "games/ball/rules/analysis.hpp"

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

}  // namespace

int middle_of(Range range) { return static_cast<int>((range.low + range.high) / 2); }

int par(std::int64_t boxes) {
    return static_cast<int>(std::bit_width(static_cast<std::uint64_t>(boxes)));
}

std::optional<Range> safe_guesses(const Puzzle& puzzle, const State& state) {
    const int left = par(puzzle.boxes) - state.guesses;
    if (par(state.possible.size()) > left) return std::nullopt;
    // Neither side may keep more boxes than the guesses after this one can settle.
    const std::int64_t most = (std::int64_t{1} << (left - 1)) - 1;
    return Range{std::max(state.possible.low, state.possible.high - most),
                 std::min(state.possible.high, state.possible.low + most)};
}

bool gives_up_guarantee(const Puzzle& puzzle, const State& before, Guess guess) {
    const std::optional<Range> safe = safe_guesses(puzzle, before);
    return safe && !safe->contains(guess.box);
}

Grade grade(const Puzzle& puzzle, std::span<const State> states, std::span<const Guess> guesses) {
    for (std::size_t index = 0; index < guesses.size(); ++index) {
        if (gives_up_guarantee(puzzle, states[index], guesses[index]))
            return std::ssize(guesses) <= par(puzzle.boxes) ? Grade::Close : Grade::Won;
    }
    return Grade::Perfect;
}

std::string hint_text(const Puzzle& puzzle, const State& state) {
    if (state.possible.size() == 1)
        return fmt::format("Open box {}: it is the only one left.", state.possible.low);
    const std::int64_t half = state.possible.size() / 2;
    return fmt::format(
        "Open box {}, in the middle: a miss leaves at most {}, which {} can settle.{}",
        middle_of(state.possible), count_of(half, "box", "boxes"),
        count_of(par(half), "more guess", "more guesses"),
        safe_guesses(puzzle, state) ? "" : " Par is no longer sure.");
}

std::vector<TreeNode> decision_tree(int boxes, std::span<const Guess> guesses) {
    std::vector<TreeNode> tree(boxes + 1);
    grow(tree, {1, boxes}, 0, guesses);
    return tree;
}

}  // namespace parlour::ball
