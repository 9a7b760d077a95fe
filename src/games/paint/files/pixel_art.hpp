#pragma once

#include <optional>

#include "games/paint/files/grid_lines.hpp"

namespace parlour::picture {

struct PixelArt {
    Image cells;  ///< A pixel for each.
    bool lined = false;
};

/// The small picture, in any colours, that this is an enlargement of, if it is one: with or without
/// grid lines, a margin or a frame.
std::optional<PixelArt> find_pixel_art(const Image& image, Sampling sampling);

}  // namespace parlour::picture
