#pragma once

#include <optional>

#include "base/image_file.hpp"
#include "games/paint/rules/board.hpp"

namespace parlour::picture {

/// Returns the classic board that the image shows, or nullopt. The image need not have grid lines,
/// and may have been trimmed a little, rescaled or saved as a JPEG.
std::optional<paint::Board> recognise_board(const Image& image);

/// Returns an image with one pixel for each cell.
Image cells_of(const paint::Board& board);

/// Draws a board with grey grid lines, so that it reads back the same at any size.
Image image_of(const paint::Board& board);

struct ExportedCells {
    Image cells;           ///< This has one pixel for each cell.
    bool classic = false;  ///< The board had the classic palette.
};
/// Returns nullopt unless the image is exactly as `image_of` draws it.
std::optional<ExportedCells> exported_cells(const Image& image);

}  // namespace parlour::picture
