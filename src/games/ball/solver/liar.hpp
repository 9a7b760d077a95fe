#pragma once

#include <cstdint>
#include <vector>

/// The search for a ball that may give one wrong direction. It cannot hide from an opened box.
namespace parlour::ball {

inline constexpr int most_boxes_for_a_liar = 100;

/// Where a guess lies, seen from the correct box.
enum class Answer { ToTheLeft, Correct, ToTheRight };

/// What it would take for a box to hold the ball.
enum class Doubt : std::uint8_t { None, OneLie, RuledOut };

/// From the first box to the last.
using Doubts = std::vector<Doubt>;

Doubts after_miss(Doubts doubts, int box, Answer answer);

/// The fewest guesses that are sure to find the ball. Every position has been tried.
int guesses_needed(const Doubts& doubts);

}  // namespace parlour::ball
