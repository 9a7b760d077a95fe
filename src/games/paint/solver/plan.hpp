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
    /// Returns one more than the highest paint in the target. No later paint is of any use.
    int paint_count() const;
};

/// A plan lists a solution's moves, the last move first, without their single cells. No line
/// appears twice.
using Plan = std::vector<Move>;

/// Returns the plan's moves in playing order. Each wrong cell becomes the single cell of a later
/// move, or an extra move.
std::vector<Move> moves_of(const Plan& plan, const Problem& problem);

/// Returns the cells where these rows and columns cross. No part needs more moves than the whole.
Problem part_of(const Problem& problem, const std::vector<int>& rows,
                const std::vector<int>& columns);

/// Exchanges rows and columns.
Problem transposed(const Problem& problem);
Plan transposed(Plan plan);

}  // namespace parlour::paint
