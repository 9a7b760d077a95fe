#pragma once

#include "games/knapsack/files/file.hpp"

namespace parlour::knapsack {

/// Reads lists of values and weights, a list of balls, or a list of pairs. The capacity may stand
/// beside them. Every refusal says that the file is JSON.
Result<ParsedFile> read_json(std::string_view text, const FileOptions& options);

}  // namespace parlour::knapsack
