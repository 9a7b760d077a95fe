#pragma once

#include <optional>
#include <vector>

#include "base/rgb.hpp"

namespace parlour {

struct Image {
    int width = 0;
    int height = 0;
    std::vector<Rgb> pixels;  ///< Row by row, from the top.
    /// Stands for transparency, if there is any. It is far from the other colours, so that code
    /// which looks for edges need not know of it.
    std::optional<Rgb> clear;

    Rgb at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }
    /// None where it is transparent.
    std::optional<Rgb> solid_at(int x, int y) const {
        return at(x, y) == clear ? std::nullopt : std::optional{at(x, y)};
    }
    bool operator==(const Image&) const = default;
};

/// From pixels of which any may be transparent.
Image image_from(int width, int height, const std::vector<std::optional<Rgb>>& pixels);
/// Makes the pixels that are marked transparent.
void make_transparent(Image& image, const std::vector<bool>& transparent);
/// With its transparent pixels in that colour.
Image on_ground(Image image, Rgb ground);

/// Averages squares of pixels, of the smallest size that brings both sides within the limit.
Image shrunk(Image image, int longest_side);
/// The same, but each square's middle pixel stands for it, so no new colour is made.
Image thinned(Image image, int longest_side);

}  // namespace parlour
