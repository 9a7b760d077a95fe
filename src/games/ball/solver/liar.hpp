#pragma once

#include <cstdint>
#include <vector>

/// These functions solve the search for a ball that may give one wrong direction. The ball cannot
/// hide from an opened box.
namespace parlour::ball {

inline constexpr int most_boxes_for_a_liar = 100;

/// An answer says where the guess lies, seen from the correct box.
enum class Answer { ToTheLeft, Correct, ToTheRight };

/// A box fits every answer so far, or could hold the ball only if one was a lie, or is ruled out.
enum class Doubt : std::uint8_t { None, OneLie, RuledOut };

/// Box n is at index n - 1.
using Doubts = std::vector<Doubt>;

Doubts after_miss(Doubts doubts, int box, Answer answer);

/// Returns the fewest guesses that are sure to find the ball. The first call builds a table of
/// every position.
int guesses_needed(const Doubts& doubts);

}  // namespace parlour::ball
