#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/rating.hpp"
#include "games/ball/rules/rules.hpp"

namespace parlour::ball {

/// The guesses that are sure to find the ball among this many boxes: ⌈log2(boxes + 1)⌉.
int par(std::int64_t boxes);

/// The guesses after which par is still sure, wherever the ball is. None if it is not sure now.
std::optional<Range> safe_guesses(const Puzzle& puzzle, const State& state);

/// Whether par was sure before this guess, and was left to luck by it.
bool gives_up_guarantee(const Puzzle& puzzle, const State& before, Guess guess);

/// Perfect if no guess gave up the guarantee; close for par by luck. `states` starts with the
/// start.
Grade grade(const Puzzle& puzzle, std::span<const State> states, std::span<const Guess> guesses);

/// The box that a hint names.
int middle_of(Range range);
std::string hint_text(const Puzzle& puzzle, const State& state);

/// A box in a decision tree: the guess that opens it, and the box opened just before.
struct TreeNode {
    int depth = 0;
    int parent = 0;  ///< 0 for the root.
    bool played = false;
};

/// The tree that starts with these guesses and otherwise halves, indexed by box.
std::vector<TreeNode> decision_tree(int boxes, std::span<const Guess> guesses);

}  // namespace parlour::ball
