#include "engine/notation.hpp"

#include <algorithm>

#include "base/numbers.hpp"
#include "base/text.hpp"

namespace parlour {

std::string to_string(const MoveNotation& notation) {
    std::string text{notation.letter};
    for (const int number : notation.numbers)
        text += (text.size() > 1 ? "," : "") + std::to_string(number);
    return text;
}

std::optional<MoveNotation> parse_notation(std::string_view text) {
    if (text.empty()) return std::nullopt;
    MoveNotation notation{text.front()};
    for (const std::string_view part : split_list(text.substr(1))) {
        const auto number = parse_whole(part, "", {0, MoveNotation::largest_number});
        if (!number) return std::nullopt;
        notation.numbers.push_back(static_cast<int>(*number));
    }
    return notation;
}

}  // namespace parlour
