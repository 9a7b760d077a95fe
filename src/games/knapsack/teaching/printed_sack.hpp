#pragma once

#include <vector>

#include "engine/output_reader.hpp"
#include "games/knapsack/rules/puzzle.hpp"

/// This is the grammar of a program's sack. docs/checking.md states it for users.
namespace parlour::knapsack {

inline constexpr std::string_view how_to_print_sack =
    "Print the chosen balls' numbers, counting from 1, as in \"Balls: 1 2 4\", and if you like "
    "\"Total: 11\".";

/// Says what some numbers are, going by their label.
enum class Subject { Balls, Value, Weight, Capacity, Count, Unlabelled };

/// A statement is one number or one list, with what its label says of it.
struct Statement {
    Subject subject = Subject::Unlabelled;
    std::vector<Decimal> numbers;
    int line = 0;
};

struct PrintedSack {
    /// These are the numbers that stand for the chosen balls. It is nullopt if there are none, and
    /// nothing says that the sack is empty.
    std::optional<std::vector<std::int64_t>> balls;
    /// These are about the sack as a whole, and are still to be checked.
    std::vector<Statement> figures;
    /// This line was only partly understood, so it may explain what looks like a fault.
    std::optional<int> doubtful_line;
};

/// Fails at the first line that it cannot read.
Result<PrintedSack> read_sack(const Excerpt& output, const Puzzle& puzzle);

}  // namespace parlour::knapsack
