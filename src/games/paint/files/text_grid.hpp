#pragma once

#include <string>

#include "base/image.hpp"
#include "base/result.hpp"
#include "games/paint/rules/board.hpp"

namespace parlour::picture {

struct TextGrid {
    Image cells;       ///< A pixel for each.
    std::string note;  ///< Names a line that was taken for a title, but could be a row.
};

/// One row a line, as letters, names or colours, with "." for transparency. An error names the line
/// and the column.
Result<TextGrid> parse_text_grid(std::string_view text);

/// One row a line: capital letters for the classic paints, and otherwise hex codes and dots.
std::string to_text_grid(const paint::Board& board);

}  // namespace parlour::picture
