#pragma once

#include <string>

#include "games/paint/rules/palette.hpp"

namespace parlour::paint {

/// A shade is a sort key for colours: by the family that names them, then from dark to light.
struct Shade {
    int family = 0;
    int lightness = 0;
    Rgb colour;

    auto operator<=>(const Shade&) const = default;
};
Shade shade_of(Rgb colour);

/// Returns a plain name, such as "dark green", that no other paint of the palette has. A
/// transparent ground is "clear".
std::string name_of(Paint paint, const Palette& palette);

/// Returns the paint as files write it: a classic paint's letter, a hex code, or "." for a
/// transparent ground.
std::string paint_as_text(Paint paint, const Palette& palette);

}  // namespace parlour::paint
