#pragma once

#include <string>

#include "games/paint/rules/palette.hpp"

namespace parlour::paint {

/// Where a colour stands among others: by the family that gives it its name, then dark to light.
struct Shade {
    int family = 0;
    int lightness = 0;
    Rgb colour;

    auto operator<=>(const Shade&) const = default;
};
Shade shade_of(Rgb colour);

/// A plain name, such as "dark green", that no other paint of the palette has. A transparent ground
/// is "clear".
std::string name_of(Paint paint, const Palette& palette);

/// As files have it: a classic paint's letter, a hex code, or "." for a transparent ground.
std::string written(Paint paint, const Palette& palette);

}  // namespace parlour::paint
