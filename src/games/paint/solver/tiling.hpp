#pragma once

#include "base/random.hpp"
#include "games/paint/solver/plan.hpp"

namespace parlour::paint {

/// The fewest cells that a plan must leave to be painted singly, however many lines it paints. The
/// board may have up to 8 rows and 16 columns.
int fewest_single_cells(const Problem& tile);

/// A lower bound for a board of any size. A move paints at most one single cell, and those of
/// separate tiles add up. A tile's lines need not be neighbours, and which go together matters.
class Tiling {
public:
    explicit Tiling(Problem problem);

    /// At first it counts the tiles as they are. Later it exchanges two lines of different tiles,
    /// unless that lowers the bound. Gives the bound.
    int improve(Random& random);

private:
    /// Lines, by the band of tiles that they are in.
    using Bands = std::vector<std::vector<int>>;

    int count(const Bands& rows, const Bands& columns) const;

    Problem problem_;
    Bands rows_;
    Bands columns_;
    std::optional<int> bound_;
};

}  // namespace parlour::paint
