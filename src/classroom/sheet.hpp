#pragma once

#include <string>
#include <vector>

#include "classroom/puzzle_set.hpp"

namespace parlour::classroom {

/// Returns an HTML page with a worksheet for each name. With no names, the one worksheet has a
/// blank for a name. With `answers`, the answer keys follow on separate sheets.
std::string sheet_of(const PuzzleSet& set, std::vector<std::string> names, bool answers,
                     const GameList& games, Notebook& notebook);

}  // namespace parlour::classroom
