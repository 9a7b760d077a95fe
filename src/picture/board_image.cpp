#include "picture/board_image.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace parlour::picture {
namespace {

using paint::Board;
using paint::Paint;

/// The pixels from `start` up to, but not including, `end`.
struct Span {
    int start = 0;
    int end = 0;

    int length() const { return end - start; }
    /// The middle of one of `count` equal parts.
    int sample(int index, int count) const {
        return start + static_cast<int>(std::int64_t{length()} * (2 * index + 1) / 2 / count);
    }
};

/// The paint whose colour a pixel has, give or take the noise of resizing and compression.
std::optional<Paint> paint_of(Rgb pixel) {
    constexpr int tolerance = 24;
    for (const paint::PaintInfo& info : paint::palette) {
        int distance = 0;
        for (const Channel channel : all_channels) {
            distance +=
                (pixel[channel] - info.colour[channel]) * (pixel[channel] - info.colour[channel]);
        }
        if (distance <= tolerance * tolerance) return info.paint;
    }
    return std::nullopt;
}

/// The stretches along one axis that lie between grid lines. A grid line is a line of pixels that
/// mostly have no paint's colour.
std::vector<Span> between_lines(int length, int breadth, const auto& pixel_at) {
    constexpr int samples = 101;
    std::vector<Span> spans;
    for (int along = 0; along < length; ++along) {
        int painted = 0;
        for (int index = 0; index < samples; ++index) {
            if (paint_of(pixel_at(along, Span{0, breadth}.sample(index, samples)))) ++painted;
        }
        if (painted < samples / 2) continue;
        if (spans.empty() || spans.back().end != along) spans.push_back({along, along});
        ++spans.back().end;
    }
    if (spans.empty()) return spans;
    // A sliver is a margin, or the gap in a doubled line.
    const int widest = std::ranges::max(spans, {}, &Span::length).length();
    std::erase_if(spans, [&](Span span) { return span.length() * 2 < widest; });
    return spans;
}

std::vector<Span> divide(int length, int parts) {
    const auto edge = [&](int part) {
        return static_cast<int>(std::int64_t{length} * part / parts);
    };
    std::vector<Span> spans;
    spans.reserve(parts);
    for (int part = 0; part < parts; ++part) spans.push_back({edge(part), edge(part + 1)});
    return spans;
}

/// The one paint that fills a cell, if there is one.
std::optional<Paint> read_cell(const Image& image, Span across, Span down) {
    constexpr int samples = 8;
    std::optional<Paint> found;
    int votes = 0;
    for (int row = 0; row < samples; ++row) {
        for (int column = 0; column < samples; ++column) {
            const auto seen =
                paint_of(image.at(across.sample(column, samples), down.sample(row, samples)));
            if (!seen) continue;
            if (found && found != seen) return std::nullopt;
            found = seen;
            ++votes;
        }
    }
    return votes * 2 >= samples * samples ? found : std::nullopt;
}

std::optional<Board> read_cells(const Image& image, const std::vector<Span>& columns,
                                const std::vector<Span>& rows) {
    if (!paint::side_range.contains(std::ssize(columns)) ||
        !paint::side_range.contains(std::ssize(rows))) {
        return std::nullopt;
    }
    Board board{{static_cast<int>(columns.size()), static_cast<int>(rows.size())}};
    for (const paint::Cell cell : board.size().cells()) {
        const std::optional<Paint> found = read_cell(image, columns[cell.column], rows[cell.row]);
        if (!found) return std::nullopt;
        board[cell] = *found;
    }
    return board;
}

std::optional<Board> read_with_lines(const Image& image) {
    const auto columns =
        between_lines(image.width, image.height, [&](int x, int y) { return image.at(x, y); });
    const auto rows =
        between_lines(image.height, image.width, [&](int y, int x) { return image.at(x, y); });
    const bool no_lines = columns.size() == 1 && rows.size() == 1 &&
                          columns[0].length() == image.width && rows[0].length() == image.height;
    return no_lines ? std::nullopt : read_cells(image, columns, rows);
}

/// With no lines to count, the board is the coarsest grid of square cells that explains the
/// picture, unless the handout's does.
std::optional<Board> read_without_lines(const Image& image) {
    const auto read = [&](paint::Size size) -> std::optional<Board> {
        const double rows = static_cast<double>(image.height) * size.columns / image.width;
        if (std::abs(rows - size.rows) > 0.2) return std::nullopt;
        return read_cells(image, divide(image.width, size.columns),
                          divide(image.height, size.rows));
    };
    if (auto board = read(paint::handout_size)) return board;
    for (int columns = 2; columns <= paint::side_range.high; ++columns) {
        for (int rows = 2; rows <= paint::side_range.high; ++rows) {
            if (auto board = read({columns, rows})) return board;
        }
    }
    return std::nullopt;
}

}  // namespace

Result<Board> board_from_image(const Image& image) {
    if (paint::side_range.contains(image.width) && paint::side_range.contains(image.height)) {
        Board board{{image.width, image.height}};
        for (const paint::Cell cell : board.size().cells()) {
            board[cell] = paint::nearest_paint(image.at(cell.column, cell.row));
        }
        return board;
    }
    if (auto board = read_with_lines(image)) return *board;
    if (auto board = read_without_lines(image)) return *board;
    return fail(
        "The picture is not a grid of up to {0}×{0} cells in the seven paint colours. "
        "To play it anyway, scale it down to at most {0}×{0} pixels.",
        paint::side_range.high);
}

Image image_of(const Board& board) {
    // Even one cell comes out larger than 32 pixels, so it is not read back as one cell a pixel.
    constexpr int pitch = 32;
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
