#pragma once

#include <optional>

#include "base/image.hpp"
#include "games/paint/rules/board.hpp"

namespace parlour::picture {

/// How a picture goes onto a grid of another shape. Neither way distorts it.
enum class Framing {
    Fit,   ///< All of it shows, with white beside it.
    Crop,  ///< It fills the grid, and its edges are cut off.
};

struct FitOptions {
    std::optional<paint::Size> grid;
    Framing framing = Framing::Fit;
    /// Which part a crop keeps, from 0 at the top or left to 1 at the bottom or right.
    double slide = 0.5;

    bool operator==(const FitOptions&) const = default;
    void serialize(auto& archive) { archive(grid, framing, slide); }
};

/// A picture that is ready to go onto a grid.
struct Source {
    Image image;
    /// The grid on which it is one cell a pixel: for a board, or pixel art of at most 32×32.
    std::optional<paint::Size> own_grid;

    std::string note;  ///< Anything that the player should know of how its file was read.

    paint::Size usual_grid() const { return own_grid.value_or(paint::handout_size); }

    void serialize(auto& archive) { archive(image, own_grid, note); }
};

/// A picture of a board becomes that board, and enlarged pixel art goes back to its own size.
Source source_of_image(Image image);
Source source_of_board(const paint::Board& board);

/// The part of an image that lies under the grid, in pixels. It reaches outside one that is fitted.
struct Frame {
    double left = 0;
    double top = 0;
    double pitch = 0;
};
Frame frame_of(const Source& source, const FitOptions& options);

paint::Board fitted(const Source& source, const FitOptions& options = {});

}  // namespace parlour::picture
