#pragma once

#include <optional>

#include "games/paint/board.hpp"
#include "picture/image.hpp"

namespace parlour::picture {

/// How a picture goes onto a grid of another shape. Neither way distorts it.
enum class Framing {
    Fit,   ///< All of it shows, with white beside it.
    Crop,  ///< It fills the grid, and its edges are cut off.
};

struct FitOptions {
    std::optional<paint::Size> grid;
    Framing framing = Framing::Fit;
};

/// With no grid chosen: an image of at most 32×32 pixels gives one cell a pixel, a picture of a
/// board gives that board, and anything else is fitted to 8×12.
paint::Board board_from_image(const Image& image, const FitOptions& options = {});

/// The board itself if no other grid is chosen.
paint::Board refit(const paint::Board& board, const FitOptions& options);

}  // namespace parlour::picture
