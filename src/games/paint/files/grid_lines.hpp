#pragma once

#include <algorithm>
#include <cmath>

#include "base/image.hpp"
#include "games/paint/rules/board.hpp"

/// This header treats an image as a grid of cells, and detects lines between the cells.
namespace parlour::picture {

/// Blur and lost pixels spoil about this much of a cell at each edge.
inline constexpr double cell_margin = 0.24;

inline double distance(Rgb one, Rgb two) {
    const int red = one.red - two.red;
    const int green = one.green - two.green;
    const int blue = one.blue - two.blue;
    return std::sqrt(red * red + green * green + blue * blue);
}

struct PixelBox {
    int left = 0;
    int top = 0;
    int width = 0;
    int height = 0;
};

/// A cell's colour is its middle pixel, or the mean or the commonest colour of its inner part. The
/// mean smooths out compression, and the commonest passes over a symbol that is drawn on the cell.
enum class Sampling { Middle, Mean, Commonest };

/// A grid divides a box within an image into equal cells.
struct Grid {
    const Image& image;
    paint::Size size;
    PixelBox box{0, 0, image.width, image.height};

    /// Returns the colour at a position that is measured in cells.
    Rgb at(double across, double down) const {
        const auto pixel = [](double place, int cells, int length) {
            return std::clamp(static_cast<int>(place / cells * length), 0, length - 1);
        };
        return image.at(box.left + pixel(across, size.columns, box.width),
                        box.top + pixel(down, size.rows, box.height));
    }
    /// Returns an image with one pixel for each cell.
    Image cells(Sampling sampling = Sampling::Middle) const;
    double pitch() const { return static_cast<double>(box.width) / size.columns; }
};

/// Returns whether a line runs along every inner edge. `cells` has each cell's colour, and `error`
/// is the mean distance of pixels from their cell's colour.
bool has_lines(const Grid& grid, const Image& cells, double error);

}  // namespace parlour::picture
