#pragma once

#include <optional>

#include "base/image_file.hpp"
#include "games/paint/rules/board.hpp"

namespace parlour::picture {

/// The classic board that this is a picture of, if it is one: with or without grid lines, and even
/// if it has been trimmed a little, rescaled or saved as a JPEG.
std::optional<paint::Board> recognise_board(const Image& image);

/// A pixel for each cell.
Image cells_of(const paint::Board& board);

/// Draws a board with grey grid lines, so that it reads back the same at any size.
Image image_of(const paint::Board& board);
/// The cells of a picture that is exactly as `image_of` draws one.
std::optional<Image> exported_cells(const Image& image);

}  // namespace parlour::picture
