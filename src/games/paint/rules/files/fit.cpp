#include "games/paint/rules/files/fit.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/perception.hpp"
#include "games/paint/rules/files/board_image.hpp"
#include "games/paint/rules/files/pixel_art.hpp"

namespace parlour::picture {
namespace {

/// There is no grey paint. By distance alone a photo's greys and shadows would scatter among
/// purple, red and green, so they go by lightness to blue or white.
paint::Paint paint_for_photo(Rgb colour) {
    constexpr double faintest_hue = 16;
    constexpr double darkest_white = 58;
    const Lab lab = to_lab(colour);
    if (std::hypot(lab.a, lab.b) >= faintest_hue) return paint::nearest_paint(colour);
    return lab.lightness < darkest_white ? paint::Paint::Blue : paint::Paint::White;
}

}  // namespace

Source source_of_image(Image image) {
    if (paint::side_range.contains(image.width) && paint::side_range.contains(image.height)) {
        const paint::Size size{image.width, image.height};
        return {std::move(image), size};
    }
    const std::optional<paint::Board> board = recognise_board(image);
    const bool settled =
        board && (board->size() == paint::handout_size || image_of(*board) == image);
    const std::optional<PixelArt> art = settled ? std::nullopt : find_pixel_art(image);
    // A margin can pass for white cells, unless the lines stop short of it.
    const bool has_margin = board && art && art->lined &&
                            art->cells.width < board->size().columns &&
                            art->cells.height < board->size().rows;
    if (board && !has_margin) return source_of_board(*board);
    if (art) return source_of_image(art->cells);
    // Far more than the largest grid can use, and little to keep while a preview is open.
    constexpr int longest_side = 1024;
    return {shrunk(std::move(image), longest_side)};
}

Source source_of_board(const paint::Board& board) {
    Source source{{board.size().columns, board.size().rows}, board.size()};
    for (const paint::Cell cell : board.size().cells())
        source.image.pixels.push_back(info_of(board[cell]).colour);
    return source;
}

Frame frame_of(const Source& source, const FitOptions& options) {
    const paint::Size grid = options.grid.value_or(source.usual_grid());
    const double across = static_cast<double>(source.image.width) / grid.columns;
    const double down = static_cast<double>(source.image.height) / grid.rows;
    const bool crop = options.framing == Framing::Crop;
    const double pitch = crop ? std::min(across, down) : std::max(across, down);
    const double slide = crop ? options.slide : 0.5;
    return {(source.image.width - pitch * grid.columns) * slide,
            (source.image.height - pitch * grid.rows) * slide, pitch};
}

// Each cell takes the paint that most of it is nearest to. Averaging first would turn red and blue
// stripes into a purple that is nowhere in the picture.
paint::Board fitted(const Source& source, const FitOptions& options) {
    constexpr int samples = 6;
    const Image& image = source.image;
    const Frame frame = frame_of(source, options);
    const auto pixel = [&](double start, int cell, int sample) {
        return static_cast<int>(
            std::floor(start + (cell + (sample + 0.5) / samples) * frame.pitch));
    };

    // Matching a colour is slow, and neighbouring samples are often the same.
    std::pair last{white, paint::Paint::White};
    const auto paint_of = [&](Rgb colour) {
        if (colour != last.first)
            last = {colour,
                    source.own_grid ? paint::nearest_paint(colour) : paint_for_photo(colour)};
        return last.second;
    };

    paint::Board board{options.grid.value_or(source.usual_grid())};
    for (const paint::Cell cell : board.size().cells()) {
        std::array<int, paint::paint_count> votes{};
        for (int sample = 0; sample < samples * samples; ++sample) {
            const int x = pixel(frame.left, cell.column, sample % samples);
            const int y = pixel(frame.top, cell.row, sample / samples);
            const bool inside = x >= 0 && x < image.width && y >= 0 && y < image.height;
            ++votes.at(index_of(paint_of(inside ? image.at(x, y) : white)));
        }
        board[cell] = static_cast<paint::Paint>(std::ranges::max_element(votes) - votes.begin());
    }
    return board;
}

}  // namespace parlour::picture
