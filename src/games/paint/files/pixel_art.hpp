#pragma once

#include <optional>

#include "games/paint/files/grid_lines.hpp"

namespace parlour::picture {

struct PixelArt {
    Image cells;  ///< This has one pixel for each cell.
    bool lined = false;
};

/// If the image is enlarged pixel art, returns the art at its own size. The image may have any
/// colours, and grid lines, a margin or a frame.
std::optional<PixelArt> find_pixel_art(const Image& image, Sampling sampling);

}  // namespace parlour::picture
