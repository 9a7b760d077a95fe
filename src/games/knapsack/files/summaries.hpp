#pragma once

#include "games/knapsack/files/file.hpp"
#include "games/knapsack/files/rows.hpp"

namespace parlour::knapsack {

/// Takes totals, averages and the like out of the columns. A row whose label leaves a doubt goes
/// only if its numbers are that summary of the other rows.
void drop_summaries(const Spreadsheet& sheet, std::vector<Column>& columns, Notes& notes);

}  // namespace parlour::knapsack
