#include "games/paint/files/grid_lines.hpp"

#include <array>

namespace parlour::picture {
namespace {

/// Returns how far a colour is from the nearest mix of two others. A blurred edge is such a mix,
/// and a grid line is not.
double off_blend(Rgb colour, Rgb one, Rgb two) {
    double along = 0;
    for (const Channel channel : all_channels)
        along += (colour[channel] - one[channel]) * (two[channel] - one[channel]);
    const double length = std::max(distance(one, two), 1.0);
    return distance(
        colour, mix(one, two, static_cast<float>(std::clamp(along / (length * length), 0.0, 1.0))));
}

/// Measures how clearly a line runs between two neighbouring cells.
double line_strength(const Grid& grid, const Image& cells, paint::Cell before, paint::Cell after) {
    const bool across = before.row == after.row;
    const int reach = static_cast<int>(std::ceil(cell_margin * grid.pitch()));
    double strongest = 0;
    for (int pixel = -reach; pixel <= reach; ++pixel) {
        const double shift = pixel / grid.pitch();
        std::array strengths{0.3, 0.5, 0.7};
        std::ranges::transform(strengths, strengths.begin(), [&](double along) {
            const Rgb colour = across ? grid.at(after.column + shift, after.row + along)
                                      : grid.at(after.column + along, after.row + shift);
            return off_blend(colour, cells.at(before.column, before.row),
                             cells.at(after.column, after.row));
        });
        // The median is used, since a line that only crosses this edge shows at a single place.
        std::ranges::sort(strengths);
        strongest = std::max(strongest, strengths[1]);
    }
    return strongest;
}

std::vector<Rgb> inner_samples(const Grid& grid, paint::Cell cell,
                               std::initializer_list<double> places) {
    std::vector<Rgb> samples;
    for (const double down : places) {
        for (const double across : places)
            samples.push_back(grid.at(cell.column + across, cell.row + down));
    }
    return samples;
}

Rgb inner_commonest(const Grid& grid, paint::Cell cell) {
    const std::vector<Rgb> samples =
        inner_samples(grid, cell, {0.5, 0.41, 0.59, 0.33, 0.67, cell_margin, 1 - cell_margin});
    return std::ranges::max(samples, {},
                            [&](Rgb colour) { return std::ranges::count(samples, colour); });
}

Rgb inner_mean(const Grid& grid, paint::Cell cell) {
    std::vector<Rgb> solid = inner_samples(grid, cell, {0.5, 0.4, 0.6, 0.3, 0.7});
    Rgb mean = solid.front();
    if (mean == grid.image.clear) return mean;
    std::erase(solid, grid.image.clear);
    for (const Channel channel : all_channels) {
        std::size_t total = solid.size() / 2;
        for (const Rgb colour : solid) total += colour[channel];
        mean[channel] = static_cast<std::uint8_t>(total / solid.size());
    }
    return mean;
}

}  // namespace

Image Grid::cells(Sampling sampling) const {
    Image all{size.columns, size.rows, {}, image.clear};
    for (const paint::Cell cell : size.cells())
        all.pixels.push_back(sampling == Sampling::Mean ? inner_mean(*this, cell)
                             : sampling == Sampling::Commonest
                                 ? inner_commonest(*this, cell)
                                 : at(cell.column + 0.5, cell.row + 0.5));
    return all;
}

bool has_lines(const Grid& grid, const Image& cells, double error) {
    const auto [columns, rows] = grid.size;
    std::vector<double> down(columns);
    std::vector<double> along(rows);
    for (const paint::Cell cell : grid.size.cells()) {
        if (cell.column > 0)
            down[cell.column] +=
                line_strength(grid, cells, {cell.row, cell.column - 1}, cell) / rows;
        if (cell.row > 0)
            along[cell.row] +=
                line_strength(grid, cells, {cell.row - 1, cell.column}, cell) / columns;
    }
    const auto is_line = [&](double strength) { return strength > 8 + 1.5 * error; };
    return std::all_of(down.begin() + 1, down.end(), is_line) &&
           std::all_of(along.begin() + 1, along.end(), is_line);
}

}  // namespace parlour::picture
