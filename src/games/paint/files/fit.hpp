#pragma once

#include "games/paint/files/source.hpp"

namespace parlour::picture {

/// A picture goes onto a grid of another shape in one of these ways. Neither distorts it.
enum class Framing {
    Fit,   ///< The whole picture shows, with bare cells beside it.
    Crop,  ///< The picture fills the grid, and its edges are cut off.
};

struct FitOptions {
    std::optional<paint::Size> grid;
    Framing framing = Framing::Fit;
    /// This picks the part that a crop keeps, from 0 (top or left) to 1 (bottom or right).
    double slide = 0.5;
    /// A source in its own colours keeps at most this many paints, counting the ground.
    std::optional<int> paints;

    bool operator==(const FitOptions&) const = default;
    void serialize(auto& archive) { archive(grid, framing, slide, paints); }
};

/// This says where the grid lies on `Source::image_for` that grid, in pixels. With `Framing::Fit`,
/// the grid may reach outside the image.
struct GridPlacement {
    double left = 0;
    double top = 0;
    /// This is the width of one cell.
    double pitch = 0;
};
GridPlacement placement_of(const Source& source, const FitOptions& options);

paint::Board fitted(const Source& source, const FitOptions& options = {});

/// Returns a warning if a source with exact colours of its own has more than a palette can hold.
std::optional<std::string> colours_lost(const Source& source, const FitOptions& options);

}  // namespace parlour::picture
