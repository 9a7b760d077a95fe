#pragma once

#include <vector>

#include "games/paint/rules/rules.hpp"

// The solver plays backwards. The last move's row and column are all of its colour, except for
// cells that later moves mend; so it *peels* those lines off, and leaves a smaller block to think
// about. Every move has one cell to spare, which is a *credit* of its colour. Each wrong cell in a
// line that is peeled afterwards spends one, and so does each wrong cell in the block left at the
// end. A missing credit costs an extra move, which paints only that cell.
namespace parlour::paint {

struct Problem {
    Board start;
    Board target;

    Size size() const { return target.size(); }
    /// No paint from this number on is in the target, so none is of any use.
    int paint_count() const;
};

/// The lines of a solution's moves, the last move first, with no cells. No line appears twice.
using Plan = std::vector<Move>;

/// The moves in playing order, with each wrong cell given to a later move or an extra one.
std::vector<Move> moves_of(const Plan& plan, const Problem& problem);

/// Where those lines cross. No part needs more moves than the whole.
Problem part_of(const Problem& problem, const std::vector<int>& rows,
                const std::vector<int>& columns);

/// The same with rows and columns exchanged.
Problem transposed(const Problem& problem);
Plan transposed(Plan plan);

}  // namespace parlour::paint
