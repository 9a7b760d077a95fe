// Every grid of nearly square cells is tried. One explains the picture if the middle of each cell
// is all one paint. Several may, where cells repeat; then the grid lines decide, if there are any.

#include "games/paint/files/board_image.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "games/paint/files/grid_lines.hpp"
#include "games/paint/rules/classic.hpp"

namespace parlour::picture {
namespace {

using paint::Board;

/// Compression moves single pixels a long way, but a cell's average only a little.
constexpr double pixel_tolerance = 90;
constexpr double cell_tolerance = 40;

/// Even one cell comes out larger than 32 pixels, so it is not read back as one cell a pixel.
constexpr int exported_pitch = 32;
/// A palette of its own may hold only classic colours. Then just these lines, one level lighter
/// than usual, tell its export from a classic board's.
constexpr Rgb own_palette_grey = rgb(0x8D8D8D);

struct BoardMatch {
    Board board;
    double error = 0;  ///< This is the samples' mean distance from their paint.
};

std::optional<BoardMatch> read_cells(const Grid& grid) {
    constexpr int samples = 5;
    BoardMatch match{Board{grid.size}};
    for (const paint::Cell cell : grid.size.cells()) {
        const Rgb centre = grid.at(cell.column + 0.5, cell.row + 0.5);
        const paint::ClassicPaint info = std::ranges::min(
            paint::classic_paints, {},
            [&](const paint::ClassicPaint& one) { return distance(centre, one.colour); });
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
        match.board[cell] = info.paint;
        match.error += total / (grid.size.rows * grid.size.columns);
    }
    return match;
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
                    classic(board[{static_cast<int>(down), static_cast<int>(across)}]).colour) >
                pixel_tolerance)
                return false;
        }
    }
    return true;
}

bool has_only_classic_colours(const Image& cells) {
    return !cells.clear && std::ranges::all_of(cells.pixels, [](Rgb colour) {
        return std::ranges::count(paint::classic_paints, colour, &paint::ClassicPaint::colour) > 0;
    });
}

Image with_lines(const Image& cells, Rgb line) {
    constexpr int pitch = exported_pitch;
    Image image{cells.width * pitch + 1, cells.height * pitch + 1, {}, cells.clear};
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const bool on_line = x % pitch == 0 || y % pitch == 0;
            image.pixels.push_back(on_line ? line : cells.at(x / pitch, y / pitch));
        }
    }
    return image;
}

}  // namespace

std::optional<ExportedCells> exported_cells(const Image& image) {
    const paint::Size size{image.width / exported_pitch, image.height / exported_pitch};
    if (!paint::side_range.contains(size.columns) || !paint::side_range.contains(size.rows))
        return std::nullopt;
    const Image cells = Grid{image, size}.cells();
    const bool marked_own = image.at(0, 0) == own_palette_grey;
    if (with_lines(cells, marked_own ? own_palette_grey : paint::outline_grey) != image)
        return std::nullopt;
    return ExportedCells{cells, !marked_own && has_only_classic_colours(cells)};
}

std::optional<Board> recognise_board(const Image& image) {
    constexpr double smallest_pitch = 2;
    constexpr double most_stretch = 1.08;
    // `sharp` is the coarsest grid whose cells are plain to within a pixel, and `blurred` to within
    // four. `lined` is the finest grid that has lines.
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
            const std::optional<BoardMatch> match = read_cells(grid);
            if (!match) continue;
            // One cell has no inner edge, so its frame has to show that it is a board of one.
            const bool single = columns * rows == 1;
            if (single ? image.at(0, 0) == paint::outline_grey
                       : has_lines(grid, cells_of(match->board), match->error))
                lined = match->board;
            if (single) continue;
            const bool is_handout_size = grid.size == paint::handout_size;
            if ((!sharp || is_handout_size) && fills_cells(grid, match->board, 1))
                sharp = match->board;
            if ((!blurred || is_handout_size) && fills_cells(grid, match->board, 4))
                blurred = match->board;
        }
    }
    if (lined) return lined;
    return sharp ? sharp : blurred;
}

Image cells_of(const Board& board) {
    return image_from(board.size().columns, board.size().rows, board.pigments());
}

Image image_of(const Board& board) {
    const Image cells = cells_of(board);
    const bool looks_classic = !board.palette().classic() && has_only_classic_colours(cells);
    return with_lines(cells, looks_classic ? own_palette_grey : paint::outline_grey);
}

}  // namespace parlour::picture
