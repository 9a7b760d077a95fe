#pragma once

#include "games/knapsack/files/layout.hpp"

/// The lines that give the number of balls and the capacity, which have no label to tell them from
/// a ball but their count.
namespace parlour::knapsack {

/// Takes them from the rows, for the layout, if there are any.
Result<void> take_size_lines(const Spreadsheet& sheet, std::vector<Row>& rows,
                             const FileOptions& options, TableLayout& layout, Notes& notes);

/// Takes a row that cannot be a ball for "n capacity" or "capacity n", if it counts that many.
bool take_size_line(const Spreadsheet& sheet, const Row& row, std::size_t balls,
                    TableLayout& layout, Notes& notes);

}  // namespace parlour::knapsack
