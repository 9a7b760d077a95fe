#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/numbers.hpp"

namespace parlour {

/// Works like `decode_text`, but says what to do about a workbook.
Result<std::string> decode_spreadsheet(std::string_view bytes);

/// Reads columns of text, as a spreadsheet saves them or as a person types them.
class Spreadsheet {
public:
    struct Row {
        int line = 0;                    ///< The row starts on this line, but may span several.
        std::vector<std::string> cells;  ///< Cells are trimmed and unquoted.
    };

    static constexpr std::size_t most_cells = 2'000'000;
    static constexpr std::size_t most_cells_in_a_row = 101'000;

    /// Works out whether tabs, semicolons, commas or spaces separate the cells. Empty rows are
    /// dropped.
    static Result<Spreadsheet> read(std::string_view text);

    const std::vector<Row>& rows() const { return rows_; }

    /// When spaces separate the cells, a name of several words takes several cells.
    bool is_space_separated() const { return separator_ == ' '; }

    /// Returns whether a cell is meant as a number, even a negative or malformed one.
    static bool looks_numeric(std::string_view cell);

    /// Returns the currency sign or unit beside a number, in lower case, or an empty string.
    static std::string unit_of(std::string_view cell);
    static bool is_money(std::string_view cell);

    /// Reads a cell with the decimal mark that the sheet uses. It fails if nothing shows whether
    /// "1,234" or "1.234" has a decimal mark or a thousands separator. It also fails if stray
    /// quotes make the sheet's rows ambiguous.
    Result<Decimal> number(std::string_view cell, std::string_view what,
                           std::int64_t largest) const;

private:
    Spreadsheet() = default;

    /// Reads the row that `lines` starts with, and returns how many lines the row took.
    std::size_t take_row(std::span<const std::string_view> lines, int line);
    void find_decimal_mark();

    char separator_ = ' ';
    std::vector<Row> rows_;
    std::optional<char> decimal_mark_;
    /// A quote on this line may open a cell of several lines, or may be a stray.
    std::optional<int> ambiguous_quote_line_;
};

}  // namespace parlour
