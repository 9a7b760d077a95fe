#pragma once

#include "base/random.hpp"
#include "games/paint/rules/board.hpp"
#include "games/paint/rules/files/text_grid.hpp"

namespace parlour::testing {

inline paint::Board board_of(std::string_view grid) {
    return picture::parse_text_grid(grid).value().board;
}

/// Noise in the last `paints` colours of the palette, white among them.
inline paint::Board random_board(Random& random, paint::Size size,
                                 int paints = paint::paint_count) {
    paint::Board board{size};
    for (const paint::Cell cell : size.cells()) {
        board[cell] = static_cast<paint::Paint>(
            random.between(paint::paint_count - paints, paint::paint_count - 1));
    }
    return board;
}

}  // namespace parlour::testing
