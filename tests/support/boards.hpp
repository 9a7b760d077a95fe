#pragma once

#include "base/random.hpp"
#include "games/paint/files/picture.hpp"
#include "games/paint/files/text_grid.hpp"
#include "games/paint/rules/classic.hpp"

namespace parlour::testing {

inline paint::Board board_of(std::string_view grid) { return picture::read_board(grid).value(); }

/// A file's bytes, read in their own colours.
inline paint::Board own_board_of(std::string_view bytes, const picture::FitOptions& options = {}) {
    return fitted(read_source(bytes, picture::Colours::Own).value(), options);
}

inline paint::Board plain_board(paint::Size size, paint::Paint paint) {
    paint::Board board{size};
    for (const paint::Cell cell : size.cells()) board[cell] = paint;
    return board;
}

/// Noise in the last `paints` colours of the palette, white among them.
inline paint::Board random_board(Random& random, paint::Size size,
                                 int paints = paint::classic_count) {
    paint::Board board{size};
    for (const paint::Cell cell : size.cells()) {
        board[cell] = static_cast<paint::Paint>(
            random.between(paint::classic_count - paints, paint::classic_count - 1));
    }
    return board;
}

/// That many paints, far enough apart to be kept, on a transparent ground.
inline paint::Palette palette_of(int paints) {
    std::vector<paint::Pigment> pigments(paints);
    for (int index = 0; index + 1 < paints; ++index) {
        const auto level = [](int step) { return static_cast<std::uint8_t>(step % 3 * 120); };
        pigments[index] = Rgb{level(index), level(index / 3), level(index / 9 * 2)};
    }
    return paint::Palette::of(pigments).value();
}

/// Noise in all of a palette.
inline paint::Board random_board(Random& random, paint::Size size, const paint::Palette& palette) {
    paint::Board board{size, palette};
    for (const paint::Cell cell : size.cells())
        board[cell] = paint::paint_at(random.between(0, palette.size() - 1));
    return board;
}

}  // namespace parlour::testing
