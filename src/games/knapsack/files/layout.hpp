#pragma once

#include "games/knapsack/files/file.hpp"
#include "games/knapsack/files/rows.hpp"

namespace parlour::knapsack {

/// The table of balls in a file, apart from its titles and its other lines.
struct TableLayout {
    std::vector<Column> columns;
    std::vector<Cell> capacities;
    std::string capacity_unit;
    bool sideways = false;
    /// It starts with "n capacity", a format in which the value comes before the weight.
    bool is_standard_format = false;
    /// Why its first line was not taken for that, to end a sentence.
    std::string why_no_size_line;
};

/// The layout points into the sheet.
Result<TableLayout> find_layout(const Spreadsheet& sheet, const FileOptions& options, Notes& notes);

/// Takes totals, averages and the like out of the columns. A row whose label leaves a doubt goes
/// only if its numbers are that summary of the other rows.
void drop_summaries(const Spreadsheet& sheet, std::vector<Column>& columns, Notes& notes);

}  // namespace parlour::knapsack
