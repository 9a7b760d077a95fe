#pragma once

#include <optional>

#include "games/knapsack/rules/puzzle.hpp"

namespace parlour::knapsack {

/// What a first line of two numbers is, where the file does not settle it.
enum class FirstLine { Unknown, Size, Ball };

struct FileOptions {
    std::optional<Decimal> capacity;  ///< Replaces the file's own.
    FirstLine first_line = FirstLine::Unknown;
    /// A heading, or a number from 1. The weight's may be "none".
    std::optional<std::string> value_column;
    std::optional<std::string> weight_column;
    std::optional<std::int64_t> instance;  ///< From 1, in a file of several puzzles.
};

/// Sentences that say what was inferred from a file, or left out of it.
using Notes = std::vector<std::string>;

struct Reading {
    Puzzle puzzle;
    Notes notes;
};

/// docs/files.md lists the layouts.
Result<Reading> parse_file(std::string_view text, const FileOptions& options);

}  // namespace parlour::knapsack
