#pragma once

#include <string>
#include <vector>

#include "classroom/puzzle_set.hpp"

namespace parlour::classroom {

/// A page with a worksheet for each name, or one with room for a name. With `answers`, their keys
/// follow, on paper of their own.
std::string sheet_of(const PuzzleSet& set, std::vector<std::string> names, bool answers,
                     const GameList& games);

}  // namespace parlour::classroom
