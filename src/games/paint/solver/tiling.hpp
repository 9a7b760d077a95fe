#pragma once

#include "base/random.hpp"
#include "games/paint/solver/plan.hpp"

namespace parlour::paint {

/// Returns the fewest cells that any plan must paint singly, however many lines it paints. The tile
/// may have up to 8 rows and 16 columns.
int fewest_single_cells(const Problem& tile);

/// A tiling gives a lower bound for a board of any size. A move paints at most one single cell, so
/// the single cells that separate tiles need add up. A tile's lines need not be neighbours, and the
/// bound depends on which go together.
class Tiling {
public:
    explicit Tiling(Problem problem);

    /// Returns the bound. The first call counts the tiles as they are. Each later call exchanges
    /// two lines of different tiles, unless that lowers the bound.
    int improve(Random& random);

private:
    /// Each band lists the lines of one row, or one column, of tiles.
    using Bands = std::vector<std::vector<int>>;

    int count(const Bands& rows, const Bands& columns) const;

    Problem problem_;
    Bands rows_;
    Bands columns_;
    std::optional<int> bound_;
};

}  // namespace parlour::paint
