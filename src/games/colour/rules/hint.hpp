#pragma once

#include <string>

#include "base/rgb.hpp"

namespace parlour::colour {

/// A plain hint gives each channel's direction. A graded one also says how far.
enum class HintStyle { Plain, Graded };

enum class Direction { Smaller, Keep, Larger };
enum class Distance { Unsaid, ALittle, ALot };

/// A graded hint says "a little" for a gap up to this size, and "a lot" for a larger gap.
inline constexpr int a_little_limit = 24;

/// Says how to change one channel of a guess.
struct Advice {
    Direction direction = Direction::Keep;
    Distance distance = Distance::Unsaid;
};

Advice advise(Rgb guess, Rgb secret, Channel channel, HintStyle style);

/// Returns words such as "a lot larger", "smaller" or "keep".
std::string describe(Advice advice);

/// Returns words such as "make red a lot larger, make green a little smaller, keep blue".
std::string hint_text(Rgb guess, Rgb secret, HintStyle style);

}  // namespace parlour::colour
