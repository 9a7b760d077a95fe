#pragma once

#include <optional>

#include "base/image.hpp"
#include "games/paint/rules/board.hpp"

namespace parlour::picture {

/// The paints that a picture is read in.
enum class Colours { Own, Classic };

/// A picture that is ready to go onto a grid.
struct Source {
    Image image;
    /// The grid on which it is one cell a pixel: for a board, or pixel art of at most 32×32.
    std::optional<paint::Size> own_grid;
    Colours colours = Colours::Classic;
    /// Whether its colours are so few that each was meant, and none came of blur or compression.
    bool exact = false;

    std::string note;  ///< Anything that the player should know of how its file was read.

    paint::Size default_grid() const { return own_grid.value_or(paint::handout_size); }
    /// How many of its own colours are kept, unless the player says.
    int default_paint_count() const { return own_grid || exact ? paint::most_paints : 8; }

    void serialize(auto& archive) { archive(image, own_grid, colours, exact, note); }
};

/// A picture of a board becomes that board, and enlarged pixel art goes back to its own size.
Source source_of_image(Image image, Colours colours = Colours::Classic);
/// One cell a pixel, each as it was meant.
Source source_of_cells(Image cells, Colours colours);

}  // namespace parlour::picture
