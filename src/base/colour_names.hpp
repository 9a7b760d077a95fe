#pragma once

#include <string_view>

#include <optional>
#include "base/rgb.hpp"

namespace parlour {

/// Returns the CSS name whose colour is nearest by CIEDE2000.
std::string_view nearest_css_name(Rgb colour);

/// The name must be in lower case.
std::optional<Rgb> css_colour_named(std::string_view name);

/// Reads a CSS name, "r,g,b", a hex code in any of its spellings, or CSS Color 4's rgb() or hsl().
/// It refuses a colour that is not opaque.
Result<Rgb> parse_colour(std::string_view text);

}  // namespace parlour
