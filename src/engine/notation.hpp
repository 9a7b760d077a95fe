#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace parlour {

/// A move is stored as a letter and some numbers, such as "R4,0,2,5". docs/saves.md lists the
/// letters.
struct MoveNotation {
    static constexpr int largest_number = 9999;

    char letter = ' ';
    std::vector<int> numbers;

    /// Returns zero for an index past the end.
    int operator[](std::size_t index) const { return index < numbers.size() ? numbers[index] : 0; }
};

std::string to_string(const MoveNotation& notation);
std::optional<MoveNotation> parse_notation(std::string_view text);

}  // namespace parlour
