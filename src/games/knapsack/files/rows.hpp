#pragma once

#include <algorithm>

#include "base/spreadsheet.hpp"
#include "games/knapsack/rules/puzzle.hpp"

/// A spreadsheet's rows and columns, with the line that each cell came from.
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
    /// All that is not a number.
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
    int number = 0;  ///< From 1, as the options count. 0 for words that lay between the numbers.
    std::vector<Cell> cells;  ///< One for each ball.
};

inline Result<Decimal> parse_cell(const Spreadsheet& sheet, const Cell& cell,
                                  std::string_view what) {
    // Wording an error costs more than reading a number.
    if (const Result<Decimal> number = sheet.number(cell.text, "", largest_number)) return *number;
    return sheet.number(cell.text, fmt::format("Line {}: the {}", cell.line, what), largest_number);
}

}  // namespace parlour::knapsack
