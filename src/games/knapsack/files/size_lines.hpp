#pragma once

#include "games/knapsack/files/layout.hpp"

/// A size line gives the number of balls or the capacity. It has no label, so it is told from a
/// ball by whether it counts the other rows.
namespace parlour::knapsack {

/// Removes any size lines from `rows`, and records their capacity in `layout`.
Result<void> take_size_lines(const Spreadsheet& sheet, std::vector<Row>& rows,
                             const FileOptions& options, TableLayout& layout, Notes& notes);

/// Reads a row that is known not to be a ball as "n capacity" or "capacity n", and records the
/// capacity in `layout`. Returns false unless the row has two numbers, of which one equals `balls`.
bool take_size_line(const Spreadsheet& sheet, const Row& row, std::size_t balls,
                    TableLayout& layout, Notes& notes);

/// Reads numbers that are known not to be balls as the count, the capacity, or both. Returns false,
/// and takes none, unless that accounts for them all.
bool take_numbers_beside(const Spreadsheet& sheet, std::vector<Cell> numbers, std::size_t balls,
                         TableLayout& layout, Notes& notes);

}  // namespace parlour::knapsack
