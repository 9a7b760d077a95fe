#pragma once

#include <vector>

namespace parlour {

enum class Sound { Move, Refusal, OneStar, TwoStars, ThreeStars };

inline constexpr int sample_rate = 44'100;
/// One star's tone starts this long after the previous star's.
inline constexpr double star_seconds = 0.22;

/// Returns mono samples from -1 to 1.
std::vector<float> synthesise(Sound sound);

}  // namespace parlour
