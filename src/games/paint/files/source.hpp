#pragma once

#include <optional>

#include "base/image.hpp"
#include "games/paint/rules/board.hpp"

namespace parlour::picture {

/// A picture is read in its own colours, or in the seven classic paints.
enum class Colours { Own, Classic };

/// A source is a decoded picture that has not yet been fitted to a grid.
struct Source {
    Image image;
    /// This is set if each pixel is one cell, as for a board, or pixel art of at most 32×32.
    std::optional<paint::Size> own_grid;
    Colours colours = Colours::Classic;
    /// This is true if the colours are so few that none can have come from blur or compression.
    bool exact = false;

    std::string note;  ///< This tells the player how the file was read. It may be empty.

    paint::Size default_grid() const { return own_grid.value_or(paint::handout_size); }
    /// Returns how many of the picture's own colours are kept, unless the player chooses a number.
    int default_paint_count() const { return own_grid || exact ? paint::most_paints : 8; }

    void serialize(auto& archive) { archive(image, own_grid, colours, exact, note); }
};

/// A picture of a board becomes that board, and enlarged pixel art goes back to its own size.
Source source_of_image(Image image, Colours colours = Colours::Classic);
/// Treats each pixel as one cell, and its colour as exact.
Source source_of_cells(Image cells, Colours colours);

}  // namespace parlour::picture
