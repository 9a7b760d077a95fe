#pragma once

#include <vector>

namespace parlour {

enum class Sound { Move, Refusal, OneStar, TwoStars, ThreeStars };

inline constexpr int samples_a_second = 44'100;
/// Between one star's note and the next.
inline constexpr double star_seconds = 0.22;

/// One channel, from -1 to 1.
std::vector<float> synthesise(Sound sound);

}  // namespace parlour
