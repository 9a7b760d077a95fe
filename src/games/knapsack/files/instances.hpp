#pragma once

#include "games/knapsack/files/file.hpp"

/// The layout of Pisinger's published .csv files. Each instance is a name, the lines "n COUNT",
/// "c CAPACITY", "z OPTIMUM" and "time SECONDS", and then "number,value,weight,packed" for each
/// ball.
namespace parlour::knapsack {

/// It looks only at the start.
bool has_instances(std::string_view text);
Result<Puzzle> read_instance(std::string_view text, const FileOptions& options);

}  // namespace parlour::knapsack
