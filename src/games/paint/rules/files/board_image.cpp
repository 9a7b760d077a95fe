// Every grid of nearly square cells is tried. One explains the picture if the middle of each cell
// is all one paint. Several may, where cells repeat; then the grid lines decide, if there are any.

#include "games/paint/rules/files/board_image.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace parlour::picture {
namespace {

using paint::Board;

/// Blur and lost pixels spoil about this much of a cell at each edge.
constexpr double cell_margin = 0.24;
/// Compression moves single pixels a long way, but a cell's average only a little.
constexpr double pixel_tolerance = 90;
constexpr double cell_tolerance = 40;

/// Even one cell comes out larger than 32 pixels, so it is not read back as one cell a pixel.
constexpr int exported_pitch = 32;

double distance(Rgb one, Rgb two) {
    return std::hypot(one.red - two.red, one.green - two.green, one.blue - two.blue);
}

/// An image seen as a grid, with places given in cells.
struct Grid {
    const Image& image;
    paint::Size size;

    Rgb at(double across, double down) const {
        const auto pixel = [](double place, int cells, int length) {
            return std::clamp(static_cast<int>(place / cells * length), 0, length - 1);
        };
        return image.at(pixel(across, size.columns, image.width),
                        pixel(down, size.rows, image.height));
    }
    double pitch() const { return static_cast<double>(image.width) / size.columns; }
};

struct Reading {
    Board board;
    double error = 0;  ///< The mean distance of the samples from their paint.
};

std::optional<Reading> read_cells(const Grid& grid) {
    constexpr int samples = 5;
    Reading reading{Board{grid.size}};
    for (const paint::Cell cell : grid.size.cells()) {
        const Rgb centre = grid.at(cell.column + 0.5, cell.row + 0.5);
        const paint::PaintInfo info = std::ranges::min(
            paint::palette, {},
            [&](const paint::PaintInfo& one) { return distance(centre, one.colour); });
        double total = 0;
        for (int sample = 0; sample < samples * samples; ++sample) {
            const auto inside = [](int step) {
                return cell_margin + (1 - 2 * cell_margin) * step / (samples - 1);
            };
            const double off = distance(grid.at(cell.column + inside(sample % samples),
                                                cell.row + inside(sample / samples)),
                                        info.colour);
            if (off > pixel_tolerance) return std::nullopt;
            total += off / (samples * samples);
        }
        if (total > cell_tolerance) return std::nullopt;
        reading.board[cell] = info.paint;
        reading.error += total / (grid.size.rows * grid.size.columns);
    }
    return reading;
}

/// With no lines to vouch for a grid, the cells must be plain right up to their edges. Otherwise a
/// coarse grid could step over fine detail.
bool fills_cells(const Grid& grid, const Board& board, double blurred_pixels) {
    constexpr int samples = 160;

    const double margin = std::min(cell_margin, blurred_pixels / grid.pitch());
    const auto near_edge = [&](double place) {
        return std::abs(place - std::round(place)) < margin;
    };
    for (int row = 0; row < samples; ++row) {
        for (int column = 0; column < samples; ++column) {
            const double across = (column + 0.5) * grid.size.columns / samples;
            const double down = (row + 0.5) * grid.size.rows / samples;
            if (near_edge(across) || near_edge(down)) continue;
            if (distance(
                    grid.at(across, down),
                    info_of(board[{static_cast<int>(down), static_cast<int>(across)}]).colour) >
                pixel_tolerance)
                return false;
        }
    }
    return true;
}

/// How far a colour is from every mix of two others. A blurred edge is such a mix, and a line is
/// not.
double off_blend(Rgb colour, Rgb one, Rgb two) {
    double along = 0;
    for (const Channel channel : all_channels)
        along += (colour[channel] - one[channel]) * (two[channel] - one[channel]);
    const double length = std::max(distance(one, two), 1.0);
    return distance(
        colour, mix(one, two, static_cast<float>(std::clamp(along / (length * length), 0.0, 1.0))));
}

/// How clearly a line runs between two neighbouring cells.
double line_strength(const Grid& grid, const Board& board, paint::Cell before, paint::Cell after) {
    const bool across = before.row == after.row;
    const int reach = static_cast<int>(std::ceil(cell_margin * grid.pitch()));
    double strongest = 0;
    for (int pixel = -reach; pixel <= reach; ++pixel) {
        const double shift = pixel / grid.pitch();
        std::array strengths{0.3, 0.5, 0.7};
        std::ranges::transform(strengths, strengths.begin(), [&](double along) {
            const Rgb colour = across ? grid.at(after.column + shift, after.row + along)
                                      : grid.at(after.column + along, after.row + shift);
            return off_blend(colour, info_of(board[before]).colour, info_of(board[after]).colour);
        });
        // The middle one, since a line that only crosses this edge shows at a single place.
        std::ranges::sort(strengths);
        strongest = std::max(strongest, strengths[1]);
    }
    return strongest;
}

/// Whether a line runs along every inner edge of the grid.
bool has_lines(const Grid& grid, const Reading& reading) {
    const auto [columns, rows] = grid.size;
    std::vector<double> down(columns);
    std::vector<double> along(rows);
    for (const paint::Cell cell : grid.size.cells()) {
        if (cell.column > 0)
            down[cell.column] +=
                line_strength(grid, reading.board, {cell.row, cell.column - 1}, cell) / rows;
        if (cell.row > 0)
            along[cell.row] +=
                line_strength(grid, reading.board, {cell.row - 1, cell.column}, cell) / columns;
    }
    const auto is_line = [&](double strength) { return strength > 8 + 1.5 * reading.error; };
    return std::all_of(down.begin() + 1, down.end(), is_line) &&
           std::all_of(along.begin() + 1, along.end(), is_line);
}

/// Parlour's own pictures need no search.
std::optional<Board> as_exported(const Image& image) {
    const paint::Size size{image.width / exported_pitch, image.height / exported_pitch};
    if (!paint::side_range.contains(size.columns) || !paint::side_range.contains(size.rows))
        return std::nullopt;
    const std::optional<Reading> reading = read_cells({image, size});
    return reading && image_of(reading->board) == image ? std::optional{reading->board}
                                                        : std::nullopt;
}

}  // namespace

std::optional<Board> recognise_board(const Image& image) {
    if (std::optional<Board> board = as_exported(image)) return board;
    constexpr double smallest_pitch = 2;
    constexpr double most_stretch = 1.08;
    // The coarsest grid whose cells are plain to within a pixel, and to within a blur.
    std::optional<Board> sharp;
    std::optional<Board> blurred;
    std::optional<Board> lined;
    for (int columns = 1; columns <= paint::side_range.high; ++columns) {
        for (int rows = 1; rows <= paint::side_range.high; ++rows) {
            const Grid grid{image, {columns, rows}};
            const double stretch = grid.pitch() * rows / image.height;
            if (grid.pitch() < smallest_pitch || stretch > most_stretch ||
                stretch < 1 / most_stretch)
                continue;
            const std::optional<Reading> reading = read_cells(grid);
            if (!reading) continue;
            // One cell has no inner edge, so its frame has to show that it is a board of one.
            const bool single = columns * rows == 1;
            if (single ? image.at(0, 0) == paint::outline_grey : has_lines(grid, *reading))
                lined = reading->board;
            if (single) continue;
            const bool usual = grid.size == paint::handout_size;
            if ((!sharp || usual) && fills_cells(grid, reading->board, 1)) sharp = reading->board;
            if ((!blurred || usual) && fills_cells(grid, reading->board, 4))
                blurred = reading->board;
        }
    }
    if (lined) return lined;
    return sharp ? sharp : blurred;
}

Image image_of(const Board& board) {
    constexpr int pitch = exported_pitch;
    Image image{board.size().columns * pitch + 1, board.size().rows * pitch + 1};
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const bool on_line = x % pitch == 0 || y % pitch == 0;
            image.pixels.push_back(on_line ? paint::outline_grey
                                           : info_of(board[{y / pitch, x / pitch}]).colour);
        }
    }
    return image;
}

}  // namespace parlour::picture
