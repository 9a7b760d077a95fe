#pragma once

#include "base/rgb.hpp"

namespace parlour {

/// Hue is in degrees. Saturation and value are in per cent.
struct Hsv {
    int hue = 0;
    int saturation = 0;
    int value = 0;
};

Rgb to_rgb(Hsv colour);
Hsv to_hsv(Rgb colour);

}  // namespace parlour
