#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/session.hpp"
#include "engine/stars.hpp"
#include "games/ball/rules/rules.hpp"

namespace parlour::ball {

/// The guesses that are sure to find the ball among this many boxes: ⌈log2(boxes + 1)⌉.
int par(std::int64_t boxes);
int par(const Puzzle& puzzle);

/// The fewest guesses that are sure to find the ball from here.
int guesses_needed(const State& state);
/// The first and the last box from which that many guesses are sure to. There must be one.
Range boxes_that_finish_in(const State& state, int guesses);
/// Whether a miss could leave as long a search as there was before it.
bool loses_ground(const State& before, Guess guess);
/// Which guess of a finished game was answered falsely, counting from 1.
std::optional<int> find_lie(const Session<Rules>& game);

/// The guesses after which par is still sure, wherever the ball is. None if it is not sure now.
std::optional<Range> safe_guesses(const Puzzle& puzzle, const State& state);

/// Whether par was sure before this guess, and was left to luck by it.
bool gives_up_guarantee(const Puzzle& puzzle, const State& before, Guess guess);

/// Perfect if no guess gave up the guarantee; close for par by luck. `states` starts with the
/// start.
Grade grade(const Puzzle& puzzle, std::span<const State> states, std::span<const Guess> guesses);

int middle_of(Range range);
/// The box that a hint names.
int best_box(const State& state);
std::string hint_text(const Puzzle& puzzle, const State& state);

/// The game of a player who follows every hint.
Session<Rules> perfect_game(const Puzzle& puzzle);

/// A box in a decision tree: the guess that opens it, and the box opened just before.
struct TreeNode {
    int depth = 0;
    int parent = 0;  ///< 0 for the root.
    bool played = false;
};

/// The tree that starts with these guesses and otherwise halves, indexed by box.
std::vector<TreeNode> decision_tree(int boxes, std::span<const Guess> guesses);

}  // namespace parlour::ball
