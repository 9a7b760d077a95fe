#pragma once

#include <optional>

#include "games/knapsack/rules/puzzle.hpp"

namespace parlour::knapsack {

/// Says whether a first line of two numbers is "n capacity" or a ball, where the file is ambiguous.
enum class FirstLine { Unknown, Size, Ball };

struct FileOptions {
    std::optional<Decimal> capacity;  ///< This overrides the file's capacity.
    FirstLine first_line = FirstLine::Unknown;
    /// A column is named by its heading, or by its number from 1. The weight column may be "none".
    std::optional<std::string> value_column;
    std::optional<std::string> weight_column;
    std::optional<std::int64_t> instance;  ///< This picks one of several puzzles, counting from 1.
};

/// Each note is a sentence that says what was inferred from a file, or left out of it.
using Notes = std::vector<std::string>;

struct ParsedFile {
    Puzzle puzzle;
    Notes notes;
};

/// Reads a puzzle in any of the layouts that docs/files.md lists.
Result<ParsedFile> parse_file(std::string_view text, const FileOptions& options);

}  // namespace parlour::knapsack
