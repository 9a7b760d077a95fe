#pragma once

#include "games/paint/board.hpp"
#include "picture/image.hpp"

namespace parlour::picture {

/// Reads a picture of a board, with or without grid lines. An image of at most 32×32 pixels gives
/// one cell a pixel.
Result<paint::Board> board_from_image(const Image& image);

/// Draws a board with grey grid lines, so that it reads back the same at any size.
Image image_of(const paint::Board& board);

}  // namespace parlour::picture
