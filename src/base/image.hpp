#pragma once

#include <optional>
#include <vector>

#include "base/rgb.hpp"

namespace parlour {

struct Image {
    int width = 0;
    int height = 0;
    std::vector<Rgb> pixels;  ///< Pixels run row by row, from the top.
    /// Pixels of this colour are transparent; it is nullopt for an opaque image. The colour is far
    /// from all the others, so that edge detection can ignore transparency.
    std::optional<Rgb> clear;

    Rgb at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }
    /// Returns nullopt for a transparent pixel.
    std::optional<Rgb> solid_at(int x, int y) const {
        return at(x, y) == clear ? std::nullopt : std::optional{at(x, y)};
    }
    bool operator==(const Image&) const = default;
};

/// Builds an image in which each nullopt pixel is transparent.
Image image_from(int width, int height, const std::vector<std::optional<Rgb>>& pixels);
/// Chooses `image.clear`, and paints it over each pixel whose flag is set.
void make_transparent(Image& image, const std::vector<bool>& transparent);
/// Returns the image with its transparent pixels filled with `ground`.
Image on_ground(Image image, Rgb ground);

/// Scales down by averaging squares of pixels. It uses the smallest square that brings both sides
/// within `longest_side`.
Image shrunk(Image image, int longest_side);
/// Scales down like `shrunk`, but takes each square's middle pixel, so no new colour appears.
Image subsampled(Image image, int longest_side);

}  // namespace parlour
