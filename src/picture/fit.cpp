#include "picture/fit.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "picture/board_image.hpp"

namespace parlour::picture {
namespace {

using paint::Board;
using paint::Paint;

/// Each cell takes the paint that most of it is nearest to. Averaging first would turn red and blue
/// stripes into a purple that is nowhere in the picture.
Board fit_to_grid(const Image& image, paint::Size grid, Framing framing) {
    constexpr int samples = 6;
    const double across = static_cast<double>(image.width) / grid.columns;
    const double down = static_cast<double>(image.height) / grid.rows;
    const double pitch = framing == Framing::Fit ? std::max(across, down) : std::min(across, down);
    const auto pixel = [&](int cell, int sample, int cells, int length) {
        return static_cast<int>(
            std::floor(length / 2.0 + (cell + (sample + 0.5) / samples - cells / 2.0) * pitch));
    };

    // Matching a colour is slow, and neighbouring samples are often the same.
    std::pair last{white, Paint::White};
    const auto paint_of = [&](Rgb colour) {
        if (colour != last.first) last = {colour, paint::nearest_paint(colour)};
        return last.second;
    };

    Board board{grid};
    for (const paint::Cell cell : grid.cells()) {
        std::array<int, paint::paint_count> votes{};
        for (int sample = 0; sample < samples * samples; ++sample) {
            const int x = pixel(cell.column, sample % samples, grid.columns, image.width);
            const int y = pixel(cell.row, sample / samples, grid.rows, image.height);
            const bool inside = x >= 0 && x < image.width && y >= 0 && y < image.height;
            ++votes.at(index_of(paint_of(inside ? image.at(x, y) : white)));
        }
        board[cell] = static_cast<Paint>(std::ranges::max_element(votes) - votes.begin());
    }
    return board;
}

}  // namespace

Board board_from_image(const Image& image, const FitOptions& options) {
    if (paint::side_range.contains(image.width) && paint::side_range.contains(image.height)) {
        return fit_to_grid(image, options.grid.value_or(paint::Size{image.width, image.height}),
                           options.framing);
    }
    if (const std::optional<Board> board = recognise_board(image)) return refit(*board, options);
    return fit_to_grid(image, options.grid.value_or(paint::handout_size), options.framing);
}

Board refit(const Board& board, const FitOptions& options) {
    if (options.grid.value_or(board.size()) == board.size()) return board;
    Image image{board.size().columns, board.size().rows};
    for (const paint::Cell cell : board.size().cells())
        image.pixels.push_back(info_of(board[cell]).colour);
    return fit_to_grid(image, *options.grid, options.framing);
}

}  // namespace parlour::picture
