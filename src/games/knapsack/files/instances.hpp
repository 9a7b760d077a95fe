#pragma once

#include "games/knapsack/files/file.hpp"

/// These functions read Pisinger's published .csv files. Each instance is a name, the lines "n
/// COUNT", "c CAPACITY", "z OPTIMUM" and "time SECONDS", and then "number,value,weight,packed" for
/// each ball.
namespace parlour::knapsack {

/// Returns whether the text is in Pisinger's layout, judging by its first 1,000 bytes.
bool has_instances(std::string_view text);
Result<Puzzle> read_instance(std::string_view text, const FileOptions& options);

}  // namespace parlour::knapsack
