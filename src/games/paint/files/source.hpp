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

    std::string note;  ///< This warns the player of a doubt about the file. It may be empty.
    /// If the cells were inferred, this is the picture that they came from.
    std::optional<Image> inferred_from;
    /// An export shows which palette it was made in.
    std::optional<Colours> exported_in;

    paint::Size default_grid() const { return own_grid.value_or(paint::handout_size); }
    /// Returns how many of the picture's own colours are kept, unless the player chooses a number.
    int default_paint_count() const { return own_grid || exact ? paint::most_paints : 8; }

    /// Returns the picture as its file shows it.
    const Image& whole() const { return inferred_from ? *inferred_from : image; }
    /// Returns what a board of this size is made from. Any grid but the inferred one overrules the
    /// inference, which may have lost detail.
    const Image& image_for(paint::Size grid) const { return grid == own_grid ? image : whole(); }

    void serialize(auto& archive) {
        archive(image, own_grid, colours, exact, note, inferred_from, exported_in);
    }
};

/// A picture of a board becomes that board, and enlarged pixel art goes back to its own size.
Source source_of_image(Image image, Colours colours = Colours::Classic);
/// Treats each pixel as one cell, and its colour as exact.
Source source_of_cells(Image cells, Colours colours);

/// Says how the grid was inferred or fitted. Returns nullopt if the file itself gives its cells.
std::optional<std::string> describe_grid(const Source& source);

}  // namespace parlour::picture
