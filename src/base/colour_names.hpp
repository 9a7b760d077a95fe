#pragma once

#include <string_view>

#include <optional>
#include "base/rgb.hpp"

namespace parlour {

/// The CSS name whose colour is nearest by CIEDE2000.
std::string_view nearest_css_name(Rgb colour);

/// The name is in lower case.
std::optional<Rgb> css_colour_named(std::string_view name);

}  // namespace parlour
