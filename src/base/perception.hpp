#pragma once

#include "base/rgb.hpp"

namespace parlour {

/// This is a colour in CIELAB, under the D65 white point.
struct Lab {
    double lightness = 0;
    double a = 0;
    double b = 0;
};

Lab to_lab(Rgb colour);

/// Returns the CIEDE2000 difference, ΔE00. About 1 is the least that an eye can see.
double delta_e(Lab first, Lab second);
double delta_e(Rgb first, Rgb second);

/// These kinds of colour blindness lack the cones for red, green and blue respectively.
enum class Dichromacy { Protan, Deutan, Tritan };
/// Simulates colour blindness at full severity, by the model of Machado, Oliveira and Fernandes
/// (2009).
Rgb as_seen_with(Dichromacy eyes, Rgb colour);

/// Returns the WCAG contrast ratio, from 1 to 21.
double contrast(Rgb first, Rgb second);

/// Returns black or white, whichever has more contrast with the background.
Rgb readable_on(Rgb background);

}  // namespace parlour
