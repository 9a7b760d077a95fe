#include "games/paint/files/fit.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "base/perception.hpp"
#include "games/paint/files/grid_lines.hpp"
#include "games/paint/files/reduce.hpp"
#include "games/paint/rules/classic.hpp"

namespace parlour::picture {
namespace {

using paint::Pigment;

constexpr int samples_across = 6;
using CellSamples = std::array<Pigment, std::size_t{samples_across} * samples_across>;

/// Outside the image it is white, or transparent if the image has transparency.
Pigment pigment_at(const Image& image, int x, int y) {
    const bool inside = x >= 0 && x < image.width && y >= 0 && y < image.height;
    return inside ? image.solid_at(x, y) : image.clear ? Pigment{} : white;
}

/// Takes samples evenly over a cell.
CellSamples samples_of(const Image& image, const GridPlacement& placement, paint::Cell cell) {
    const auto pixel = [&](double start, int line, int sample) {
        return static_cast<int>(
            std::floor(start + (line + (sample + 0.5) / samples_across) * placement.pitch));
    };
    CellSamples samples;
    for (int sample = 0; sample < std::ssize(samples); ++sample) {
        const int x = pixel(placement.left, cell.column, sample % samples_across);
        const int y = pixel(placement.top, cell.row, sample / samples_across);
        samples.at(sample) = pigment_at(image, x, y);
    }
    return samples;
}

/// There is no grey paint. By distance alone a photo's greys and shadows would scatter among
/// purple, red and green, so they go by lightness to blue or white.
paint::Paint paint_for_photo(Rgb colour) {
    constexpr double faintest_hue = 16;
    constexpr double darkest_white = 58;
    const Lab lab = to_lab(colour);
    if (std::hypot(lab.a, lab.b) >= faintest_hue) return paint::nearest_paint(colour);
    return lab.lightness < darkest_white ? paint::Paint::Blue : paint::Paint::White;
}

// Each cell takes the paint that most of it is nearest to. Averaging first would turn red and blue
// stripes into a purple that is nowhere in the picture.
paint::Board in_classic_paints(const Source& source, const FitOptions& options) {
    // Matching a colour is slow, and neighbouring samples are often the same.
    std::pair last{white, paint::Paint::White};
    const auto paint_of = [&](Rgb colour) {
        if (colour != last.first)
            last = {colour,
                    source.own_grid ? paint::nearest_paint(colour) : paint_for_photo(colour)};
        return last.second;
    };

    const GridPlacement placement = placement_of(source, options);
    paint::Board board{options.grid.value_or(source.default_grid())};
    const Image& image = source.image_for(board.size());
    for (const paint::Cell cell : board.size().cells()) {
        std::array<int, paint::classic_count> votes{};
        for (const Pigment sample : samples_of(image, placement, cell))
            ++votes.at(index_of(paint_of(sample.value_or(white))));
        board[cell] = static_cast<paint::Paint>(std::ranges::max_element(votes) - votes.begin());
    }
    return board;
}

/// Returns the sample that is nearest to the rest. The square root favours a tight cluster over an
/// in-between colour, such as the blur along an edge.
Pigment typical_sample(const CellSamples& samples) {
    if (2 * std::ranges::count(samples, Pigment{}) > std::ssize(samples)) return std::nullopt;
    std::array<double, std::tuple_size_v<CellSamples>> spreads{};
    std::ranges::transform(samples, spreads.begin(), [&](Pigment one) {
        if (!one) return std::numeric_limits<double>::infinity();
        double spread = 0;
        for (const Pigment other : samples)
            spread += std::sqrt(distance(*one, other.value_or(*one)));
        return spread;
    });
    return samples.at(std::ranges::min_element(spreads) - spreads.begin());
}

/// Counts every pixel of the cell's square, since a few samples can all fall on a fine pattern.
Pigment commonest(const Image& image, const GridPlacement& placement, paint::Cell cell) {
    const auto edge = [&](double start, int line) {
        return static_cast<int>(std::lround(start + line * placement.pitch));
    };
    const int left = edge(placement.left, cell.column);
    const int right = edge(placement.left, cell.column + 1);
    const int bottom = edge(placement.top, cell.row + 1);
    std::map<Pigment, int> counts;
    for (int y = edge(placement.top, cell.row); y < bottom; ++y) {
        for (int x = left; x < right; ++x) ++counts[pigment_at(image, x, y)];
    }
    return std::ranges::max_element(counts, {}, [](const auto& one) { return one.second; })->first;
}

std::vector<Pigment> own_cells(const Source& source, const FitOptions& options) {
    const paint::Size grid = options.grid.value_or(source.default_grid());
    const Image& image = source.image_for(grid);
    const GridPlacement placement = placement_of(source, options);
    // Blur and compression leave few pixels exactly alike, so those cannot be counted.
    const bool countable = source.exact && placement.pitch > 1;
    std::vector<Pigment> cells;
    for (const paint::Cell cell : grid.cells())
        cells.push_back(countable ? commonest(image, placement, cell)
                                  : typical_sample(samples_of(image, placement, cell)));
    return cells;
}

}  // namespace

GridPlacement placement_of(const Source& source, const FitOptions& options) {
    const paint::Size grid = options.grid.value_or(source.default_grid());
    const Image& image = source.image_for(grid);
    const double across = static_cast<double>(image.width) / grid.columns;
    const double down = static_cast<double>(image.height) / grid.rows;
    const bool crop = options.framing == Framing::Crop;
    const double pitch = crop ? std::min(across, down) : std::max(across, down);
    const double slide = crop ? options.slide : 0.5;
    return {(image.width - pitch * grid.columns) * slide,
            (image.height - pitch * grid.rows) * slide, pitch};
}

paint::Board fitted(const Source& source, const FitOptions& options) {
    if (source.colours == Colours::Classic) return in_classic_paints(source, options);
    const std::vector<Pigment> cells = own_cells(source, options);
    const int paints = options.paints.value_or(source.default_paint_count());
    const bool kept = source.exact && paints_needed(cells) <= paints;
    return {options.grid.value_or(source.default_grid()), kept ? cells : reduced(cells, paints)};
}

std::optional<std::string> colours_lost(const Source& source, const FitOptions& options) {
    if (source.colours == Colours::Classic || !source.exact || options.paints) return std::nullopt;
    const int needed = paints_needed(own_cells(source, options));
    if (needed <= paint::most_paints) return std::nullopt;
    return fmt::format(
        "It has {} colours, counting its ground. The limit is {}, so the closest were merged.",
        needed, paint::most_paints);
}

}  // namespace parlour::picture
