// Plain borders are removed one by one, and every grid of square cells is tried on what is left. A
// grid explains the picture if its cells are flat, and either lines run between them or they differ
// from each other far more than within themselves, which a photo's do not.

#include "games/paint/files/pixel_art.hpp"

#include <algorithm>
#include <cmath>

#include <array>

namespace parlour::picture {
namespace {

/// Compression moves a pixel of a plain border about this far.
constexpr double border_tolerance = 30;
constexpr double largest_error = 12;
/// A flag of three stripes is better fitted to the usual grid.
constexpr std::size_t fewest_cells = 12;

/// Returns the box without its border, which has the colour of the top left corner. Returns nullopt
/// unless the border lies on at least three sides.
std::optional<PixelBox> without_border(const Image& image, PixelBox box) {
    const Rgb border = image.at(box.left, box.top);
    const auto plain = [&](PixelBox strip) {
        for (int y = strip.top; y < strip.top + strip.height; ++y) {
            for (int x = strip.left; x < strip.left + strip.width; ++x) {
                if (image.at(x, y) != border && distance(image.at(x, y), border) > border_tolerance)
                    return false;
            }
        }
        return true;
    };
    const PixelBox whole = box;
    for (; box.height > 0 && plain({box.left, box.top, box.width, 1}); ++box.top) --box.height;
    if (box.height == 0) return std::nullopt;
    while (plain({box.left, box.top + box.height - 1, box.width, 1})) --box.height;
    for (; plain({box.left, box.top, 1, box.height}); ++box.left) --box.width;
    while (plain({box.left + box.width - 1, box.top, 1, box.height})) --box.width;
    return box.width < whole.width && box.height < whole.height ? std::optional{box} : std::nullopt;
}

struct Sample {
    int pixel = 0;
    int cell = 0;
};

/// Picks evenly spread pixels along one side, skipping any within `guard` pixels of a cell's edge.
std::vector<Sample> samples_along(int start, int length, int cells, double guard) {
    constexpr int most = 193;
    const int count = std::min(length, most);
    const double pitch = static_cast<double>(length) / cells;
    std::vector<Sample> samples;
    for (int index = 0; index < count; ++index) {
        const auto pixel = static_cast<int>((index + 0.5) * length / count);
        const double place = (pixel + 0.5) / pitch;
        if (std::abs(place - std::round(place)) * pitch >= guard)
            samples.push_back({start + pixel, static_cast<int>(place)});
    }
    return samples;
}

/// Returns the mean distance of pixels from their cell's colour.
double error_of(const Grid& grid, const Image& cells, double guard) {
    const auto columns = samples_along(grid.box.left, grid.box.width, grid.size.columns, guard);
    const auto rows = samples_along(grid.box.top, grid.box.height, grid.size.rows, guard);
    double total = 0;
    for (const Sample row : rows) {
        for (const Sample column : columns)
            total +=
                distance(grid.image.at(column.pixel, row.pixel), cells.at(column.cell, row.cell));
    }
    return total / static_cast<double>(rows.size() * columns.size());
}

/// Returns the mean difference in colour between neighbouring cells.
double mean_step(const Image& cells) {
    double total = 0;
    for (int y = 0; y < cells.height; ++y) {
        for (int x = 0; x < cells.width; ++x)
            total += distance(cells.at(x, y), cells.at(std::max(x - 1, 0), y)) +
                     distance(cells.at(x, y), cells.at(x, std::max(y - 1, 0)));
    }
    return total / static_cast<double>(2 * cells.pixels.size());
}

struct Candidate {
    PixelArt art;
    double pitch = 0;
    double error = 0;
    PixelBox box;
};

/// Returns the finest grid with lines, or else the coarsest whose cells are about as flat as any.
std::optional<Candidate> best_grid(const Image& image, PixelBox box) {
    std::optional<Candidate> lined;
    std::vector<Candidate> plain;
    const int longer = std::max(box.width, box.height);
    for (int count = 2; count <= paint::side_range.high && longer >= 2 * count; ++count) {
        const double pitch = static_cast<double>(longer) / count;
        const Grid grid{image,
                        {static_cast<int>(std::lround(box.width / pitch)),
                         static_cast<int>(std::lround(box.height / pitch))},
                        box};
        const double misfit = std::abs(box.width - pitch * grid.size.columns) +
                              std::abs(box.height - pitch * grid.size.rows);
        if (std::min(grid.size.columns, grid.size.rows) < 2 || misfit > 1 + pitch / 4) continue;
        const Image cells = grid.cells();
        const double inner_error = error_of(grid, cells, cell_margin * pitch);
        if (inner_error > largest_error) continue;
        if (pitch >= 3 && has_lines(grid, cells, inner_error))
            lined = {{cells, true}, pitch, inner_error, box};
        // An edge may fall inside a pixel, or be blurred over its neighbours. Tiny cells have no
        // pixel to spare.
        const double error = error_of(grid, cells, pitch < 3 ? 0.05 : 0.49);
        const double unblurred = pitch < 6 ? error : error_of(grid, cells, 1.4);
        if (unblurred <= (pitch < 3 ? 0.5 : largest_error) && mean_step(cells) > 7 * unblurred)
            plain.push_back({{cells}, pitch, error, box});
    }
    if (lined || plain.empty()) return lined;
    const double least = std::ranges::min(plain, {}, &Candidate::error).error;
    return *std::ranges::find_if(plain,
                                 [&](const Candidate& one) { return one.error <= 1.5 * least; });
}

/// Removing a white or transparent margin also removes a sprite's own blank cells. Sprites mostly
/// have sides of 16 or 32, so this puts the cells back if an even margin gives such sides, unless
/// the picture plainly fills its box.
Image with_blank_edges(const Candidate& found, PixelBox outer) {
    const Image& cells = found.art.cells;
    const PixelBox box = found.box;
    const std::array gaps{box.left - outer.left, box.top - outer.top,
                          outer.left + outer.width - box.left - box.width,
                          outer.top + outer.height - box.top - box.height};
    const Rgb ground = cells.clear.value_or(white);
    const auto blank = [&](int x, int y) {
        return distance(cells.at(x, y), ground) <= border_tolerance;
    };
    int blank_edge = 0;
    for (int x = 0; x < cells.width; ++x)
        blank_edge += (blank(x, 0) ? 1 : 0) + (blank(x, cells.height - 1) ? 1 : 0);
    constexpr int sprite_side = 16;
    for (int extra = 0;
         extra <= 3 && blank_edge > cells.width && extra * found.pitch <= std::ranges::min(gaps);
         ++extra) {
        const auto pad = [&](int side) {
            return extra + static_cast<int>(
                               std::lround((gaps.at(side) - std::ranges::min(gaps)) / found.pitch));
        };
        Image padded{
            cells.width + pad(0) + pad(2), cells.height + pad(1) + pad(3), {}, cells.clear};
        if (padded.width % sprite_side != 0 || padded.height % sprite_side != 0 ||
            std::max(padded.width, padded.height) > paint::side_range.high)
            continue;
        for (int y = -pad(1); y < cells.height + pad(3); ++y) {
            for (int x = -pad(0); x < cells.width + pad(2); ++x)
                padded.pixels.push_back(paint::Size{cells.width, cells.height}.contains({y, x})
                                            ? cells.at(x, y)
                                            : ground);
        }
        return padded;
    }
    return cells;
}

}  // namespace

std::optional<PixelArt> find_pixel_art(const Image& image, Sampling sampling) {
    constexpr int most_borders = 3;
    std::optional<Candidate> best;
    std::optional<PixelBox> box = PixelBox{0, 0, image.width, image.height};
    PixelBox outer = *box;
    for (int borders = 0; box && borders <= most_borders;
         ++borders, outer = *box, box = without_border(image, outer)) {
        std::optional<Candidate> found = best_grid(image, *box);
        if (!found || found->art.cells.pixels.size() < fewest_cells) continue;
        // Lines show where a grid ends. Without them, a border of whole cells is the picture's own.
        if (best && !found->art.lined &&
            (best->art.lined ||
             (found->pitch <= 1.05 * best->pitch && 2 * found->error >= best->error)))
            continue;
        Image& cells = found->art.cells;
        cells = Grid{image, {cells.width, cells.height}, *box}.cells(sampling);
        if (!found->art.lined && distance(image.at(outer.left, outer.top),
                                          image.clear.value_or(white)) <= border_tolerance)
            cells = with_blank_edges(*found, outer);
        best = std::move(found);
    }
    return best ? std::optional{best->art} : std::nullopt;
}

}  // namespace parlour::picture
