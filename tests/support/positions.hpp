#pragma once

#include "games/paint/solver/plan.hpp"
#include "support/boards.hpp"

namespace parlour::testing {

/// A game in progress, on a target of one of the kinds that are hardest to prove: diagonal stripes,
/// tiles, a picture that is mirrored both ways, or noise.
inline paint::Problem random_position(Random& random, paint::Size size,
                                      const paint::Palette& palette = {}) {
    using paint::Board;
    const int paints = random.between(palette.classic() ? 2 : palette.size() / 2, palette.size());
    const Board noise = palette.classic() ? random_board(random, size, paints)
                                          : random_board(random, size, palette_of(paints));
    const int kind = random.between(0, 4);
    const paint::Cell slope{random.between(1, 3), random.between(1, 3)};
    const paint::Size tile{random.between(2, 5), random.between(2, 5)};
    const auto paint_at = [&](paint::Cell cell) {
        const auto [row, column] = cell;
        if (kind == 0) return noise[cell];
        if (kind == 1) return noise[{row % tile.rows, column % tile.columns}];
        if (kind == 2)
            return noise[{std::min(row, size.rows - 1 - row),
                          std::min(column, size.columns - 1 - column)}];
        return static_cast<paint::Paint>((slope.row * row + slope.column * column) % paints);
    };
    const int per_cent_painted = random.pick(std::array{5, 15, 30, 60});
    const int per_cent_right = random.pick(std::array{0, 50, 100});
    paint::Problem position{Board{size, palette}, Board{size, palette}};
    for (const paint::Cell cell : size.cells()) {
        position.target[cell] = paint_at(cell);
        if (random.between(1, 100) > per_cent_painted) continue;
        position.start[cell] = random.between(1, 100) <= per_cent_right
                                   ? position.target[cell]
                                   : paint::paint_at(random.between(0, palette.size() - 1));
    }
    return position;
}

}  // namespace parlour::testing
