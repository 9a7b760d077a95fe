#pragma once

#include <string_view>

#include "base/rgb.hpp"

namespace parlour {

/// The CSS name whose colour is nearest by CIEDE2000.
std::string_view nearest_css_name(Rgb colour);

/// Reads a hex code, "r,g,b", "rgb(r, g, b)" or a CSS name.
Result<Rgb> parse_colour(std::string_view text);

}  // namespace parlour
