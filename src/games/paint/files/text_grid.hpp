#pragma once

#include <string>

#include "base/image.hpp"
#include "base/result.hpp"
#include "games/paint/rules/board.hpp"

namespace parlour::picture {

struct TextGrid {
    Image cells;       ///< This has one pixel for each cell.
    std::string note;  ///< This warns of a line that could be either a title or a row.
    /// It is written as a picture in its own colours is exported.
    bool in_own_colours = false;
};

/// Parses one row a line, written as letters, names or colour codes, with "." for transparency. An
/// error names the line and the column.
Result<TextGrid> parse_text_grid(std::string_view text);
/// Parses a list of lists, in which a row ends at its bracket, wherever the lines break.
Result<TextGrid> parse_json_grid(std::string text);

/// Writes one row a line: capital letters for the classic paints, and otherwise hex codes and dots.
std::string to_text_grid(const paint::Board& board);

}  // namespace parlour::picture
