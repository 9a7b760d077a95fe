#include "games/paint/files/source.hpp"

#include <fmt/format.h>

#include <set>

#include "games/paint/files/board_image.hpp"
#include "games/paint/files/grid_lines.hpp"
#include "games/paint/files/pixel_art.hpp"

namespace parlour::picture {
namespace {

bool has_few_colours(const Image& image) {
    constexpr std::size_t few = 64;
    std::set<Rgb> seen;
    std::optional<Rgb> last;
    for (const Rgb pixel : image.pixels) {
        if (std::exchange(last, pixel) != pixel) seen.insert(pixel);
        if (seen.size() > few) return false;
    }
    return true;
}

/// Returns one pixel for each cell if the image is a board or pixel art, and otherwise nullopt.
std::optional<Image> cells_in(const Image& image, Colours colours, Sampling sampling) {
    const bool classic = colours == Colours::Classic;
    const std::optional<paint::Board> board = recognise_board(image);
    if (classic && board && board->size() == paint::handout_size) return cells_of(*board);
    const std::optional<PixelArt> art = find_pixel_art(image, sampling);
    if (!board) return art ? std::optional{art->cells} : std::nullopt;

    const auto [columns, rows] = board->size();
    // A margin can pass for white cells, unless the lines stop short of it.
    const bool has_margin =
        art && art->lined && art->cells.width < columns && art->cells.height < rows;
    // Two shades that pass for one classic paint can make a grid seem coarser than it is.
    const bool has_detail = !classic && art && art->cells.width > columns;
    if (has_margin || has_detail) return art->cells;
    return classic ? cells_of(*board) : Grid{image, board->size()}.cells(sampling);
}

}  // namespace

Source source_of_image(Image image, Colours colours) {
    if (std::optional<ExportedCells> exported = exported_cells(image)) {
        Source source = source_of_cells(std::move(exported->cells), colours);
        source.exported_in = exported->classic ? Colours::Classic : Colours::Own;
        return source;
    }
    const bool few_colours = has_few_colours(image);
    const bool exact = colours == Colours::Own && few_colours;
    if (paint::side_range.contains(image.width) && paint::side_range.contains(image.height)) {
        const paint::Size size{image.width, image.height};
        return {std::move(image), size, colours, exact};
    }
    const Sampling sampling = few_colours               ? Sampling::Commonest
                              : colours == Colours::Own ? Sampling::Mean
                                                        : Sampling::Middle;
    std::optional<Image> cells = cells_in(image, colours, sampling);

    // This is far more than the largest grid can use, yet small enough to keep during a preview.
    constexpr int longest_side = 1024;
    const auto made_smaller = exact || cells || image.clear ? subsampled : shrunk;
    Image whole = made_smaller(std::move(image), longest_side);
    if (!cells) return {std::move(whole), std::nullopt, colours, exact};
    Source source = source_of_cells(std::move(*cells), colours);
    source.exact = exact;
    source.inferred_from = std::move(whole);
    return source;
}

Source source_of_cells(Image cells, Colours colours) {
    const paint::Size size{cells.width, cells.height};
    return {std::move(cells), size, colours, true};
}

std::optional<std::string> describe_grid(const Source& source) {
    const auto [columns, rows] = source.default_grid();
    if (source.inferred_from)
        return fmt::format("It was read as an enlarged grid of {}×{} cells.", columns, rows);
    if (source.own_grid) return std::nullopt;
    return fmt::format("No grid was found in it, so it was fitted to {}×{}.", columns, rows);
}

}  // namespace parlour::picture
