#pragma once

#include "games/knapsack/files/file.hpp"
#include "games/knapsack/files/rows.hpp"

namespace parlour::knapsack {

/// Holds the table of balls in a file, without its titles and its other lines.
struct TableLayout {
    std::vector<Column> columns;
    std::vector<Cell> capacities;
    std::string capacity_unit;
    bool sideways = false;
    /// The file starts with "n capacity", a format in which the value comes before the weight.
    bool is_standard_format = false;
    /// This says why the first line was not read as "n capacity". It is empty, or starts with a
    /// colon so that it can end an error message.
    std::string why_no_size_line;
};

/// The layout's cells point into `sheet`, which must outlive the layout.
Result<TableLayout> find_layout(const Spreadsheet& sheet, const FileOptions& options, Notes& notes);

/// Takes totals, averages and the like out of the columns. A row with an ambiguous label is dropped
/// only if its numbers really summarise the other rows.
void drop_summaries(const Spreadsheet& sheet, std::vector<Column>& columns, Notes& notes);

}  // namespace parlour::knapsack
