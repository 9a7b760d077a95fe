#pragma once

#include "base/rgb.hpp"

namespace parlour {

/// Reads a CSS name, "r,g,b", a hex code in any of its spellings, or CSS Color 4's rgb() or hsl().
/// It refuses a colour that is not opaque.
Result<Rgb> parse_colour(std::string_view text);

}  // namespace parlour
