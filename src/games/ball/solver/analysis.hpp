#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/practice.hpp"
#include "engine/session.hpp"
#include "engine/stars.hpp"
#include "games/ball/rules/rules.hpp"

namespace parlour::ball {

/// Returns how many guesses are sure to find the ball among this many boxes: ⌈log2(boxes + 1)⌉.
int par(std::int64_t boxes);
int par(const Puzzle& puzzle);

/// Returns the fewest guesses that are sure to find the ball from this state.
int guesses_needed(const State& state);
/// Returns the first and last box that can be opened next while staying sure to find the ball
/// within `guesses`. At least one such box must exist.
Range boxes_that_finish_in(const State& state, int guesses);
/// Returns whether a miss could leave as long a search as there was before the guess.
bool loses_ground(const State& before, Guess guess);
/// Returns which guess was answered falsely, counting from 1. Returns nullopt if no answer was
/// false, or if the game is not finished.
std::optional<int> find_lie(const Session<Rules>& game);

/// Returns the guesses that keep par guaranteed, or nullopt if par is no longer guaranteed.
std::optional<Range> safe_guesses(const Puzzle& puzzle, const State& state);

/// Returns whether par was guaranteed before this guess, and depends on luck after it.
bool gives_up_guarantee(const Puzzle& puzzle, const State& before, Guess guess);

/// Returns whether a review flags the guess, which counts from 1. A ball that dodges allows no
/// luck, so then every mistake counts, and not only the first.
bool was_mistake(const Session<Rules>& game, int number);

/// A game is perfect if no guess gave up the guarantee, and close if it made par by luck.
/// `states[n]` is the state before `guesses[n]`.
Grade grade(const Puzzle& puzzle, std::span<const State> states, std::span<const Guess> guesses);

int middle_of(Range range);
/// Returns the box that a hint recommends.
int best_box(const State& state);
std::string hint_text(const Puzzle& puzzle, const State& state);

/// Returns the game of a player who follows every hint.
Session<Rules> perfect_game(const Puzzle& puzzle);

/// Rates a puzzle by how often a hasty player keeps par sure. That player judges the best box by
/// eye, and is out by up to a twelfth of those that are left, or by one.
int difficulty_of(const Puzzle& puzzle);
Practice practice();

/// A node is one box of a decision tree. Its depth is the number of the guess that opens the box.
struct TreeNode {
    int depth = 0;
    int parent = 0;  ///< This box is opened just before. The root has 0.
    bool played = false;
};

/// Returns the tree that starts with these guesses and otherwise halves. It is indexed by box.
std::vector<TreeNode> decision_tree(int boxes, std::span<const Guess> guesses);

}  // namespace parlour::ball
