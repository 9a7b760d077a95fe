#pragma once

#include <algorithm>

#include "base/spreadsheet.hpp"
#include "games/knapsack/rules/puzzle.hpp"

/// These types hold a spreadsheet's rows and columns, with the line that each cell came from.
namespace parlour::knapsack {

struct Cell {
    std::string_view text;
    int line = 0;
    bool is_number = false;
};

struct Row {
    int line = 0;
    std::vector<Cell> cells;

    std::vector<Cell> numbers() const {
        std::vector<Cell> found;
        std::ranges::copy_if(cells, std::back_inserter(found), &Cell::is_number);
        return found;
    }
    std::ptrdiff_t number_count() const {
        return std::ranges::count(cells, true, &Cell::is_number);
    }
    bool is_lone_number() const { return number_count() == 1 && words().empty(); }
    /// Returns the cells that are not numbers, joined by spaces.
    std::string words() const {
        std::string all;
        for (const Cell& cell : cells) {
            if (!cell.is_number && !cell.text.empty())
                all.append(all.empty() ? "" : " ").append(cell.text);
        }
        return all;
    }
};

struct Column {
    std::string heading;
    /// Columns count from 1, as in the options. A column of words gathered from between the numbers
    /// has 0.
    int number = 0;
    std::vector<Cell> cells;  ///< There is one cell for each ball.
};

inline Result<Decimal> parse_cell(const Spreadsheet& sheet, const Cell& cell,
                                  std::string_view what) {
    // Formatting the error's prefix costs more than reading a number, so it is done only on
    // failure.
    if (const Result<Decimal> number = sheet.number(cell.text, "", largest_number)) return *number;
    return sheet.number(cell.text, fmt::format("Line {}: the {}", cell.line, what), largest_number);
}

}  // namespace parlour::knapsack
