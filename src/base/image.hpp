#pragma once

#include <vector>

#include "base/rgb.hpp"

namespace parlour {

struct Image {
    int width = 0;
    int height = 0;
    std::vector<Rgb> pixels;  ///< Row by row, from the top.

    Rgb at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }
    bool operator==(const Image&) const = default;
};

/// Averages squares of pixels, of the smallest size that brings both sides within the limit.
Image shrunk(Image image, int longest_side);

}  // namespace parlour
