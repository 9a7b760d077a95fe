#pragma once

#include <optional>

#include "games/knapsack/rules/puzzle.hpp"

namespace parlour::knapsack {

/// What a first line of two numbers is, where the file does not settle it.
enum class FirstLine { Unknown, Size, Ball };

struct FileOptions {
    std::optional<Decimal> capacity;  ///< Replaces the file's own.
    FirstLine first_line = FirstLine::Unknown;
};

/// Reads "n capacity" and then a "value weight" line a ball, or value and weight columns as a
/// spreadsheet saves them.
Result<Puzzle> parse_file(std::string_view bytes, const FileOptions& options);

}  // namespace parlour::knapsack
