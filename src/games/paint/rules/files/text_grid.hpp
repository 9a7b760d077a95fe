#pragma once

#include <string>
#include <string_view>

#include "games/paint/rules/board.hpp"

namespace parlour::picture {

/// Reads one row a line. Cells are letters, colour names or hex codes, run together or separated
/// as a person or a spreadsheet would. Blank lines, and a title above, are passed over.
Result<paint::Board> parse_text_grid(std::string_view text);

/// One row a line, in the letters RBGYOPW.
std::string to_text_grid(const paint::Board& board);

}  // namespace parlour::picture
