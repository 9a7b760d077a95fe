#pragma once

#include "base/rgb.hpp"

namespace parlour {

/// A colour in CIELAB, under the D65 white point.
struct Lab {
    double lightness = 0;
    double a = 0;
    double b = 0;
};

Lab to_lab(Rgb colour);

/// The CIEDE2000 difference, ΔE00. About 1 is the least that an eye can see.
double delta_e(Lab first, Lab second);
double delta_e(Rgb first, Rgb second);

/// Eyes that lack the cones for red, for green or for blue.
enum class Dichromacy { Protan, Deutan, Tritan };
/// By the model of Machado, Oliveira and Fernandes (2009), at full severity.
Rgb as_seen_with(Dichromacy eyes, Rgb colour);

/// The WCAG contrast ratio, from 1 to 21.
double contrast(Rgb first, Rgb second);

/// Black or white, whichever reads better on the background.
Rgb readable_on(Rgb background);

}  // namespace parlour
