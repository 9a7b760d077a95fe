#pragma once

#include "games/paint/files/source.hpp"

namespace parlour::picture {

/// How a picture goes onto a grid of another shape. Neither way distorts it.
enum class Framing {
    Fit,   ///< All of it shows, with bare ground beside it.
    Crop,  ///< It fills the grid, and its edges are cut off.
};

struct FitOptions {
    std::optional<paint::Size> grid;
    Framing framing = Framing::Fit;
    /// Which part a crop keeps, from 0 at the top or left to 1 at the bottom or right.
    double slide = 0.5;
    /// For a source in its own colours: the most paints, counting the ground.
    std::optional<int> paints;

    bool operator==(const FitOptions&) const = default;
    void serialize(auto& archive) { archive(grid, framing, slide, paints); }
};

/// The part of an image that lies under the grid, in pixels. It reaches outside one that is fitted.
struct Frame {
    double left = 0;
    double top = 0;
    double pitch = 0;
};
Frame frame_of(const Source& source, const FitOptions& options);

paint::Board fitted(const Source& source, const FitOptions& options = {});

/// Says so, if art in its own colours has more of them than it may keep.
std::optional<std::string> colours_lost(const Source& source, const FitOptions& options);

}  // namespace parlour::picture
