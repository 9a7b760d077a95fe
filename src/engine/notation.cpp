#include "engine/notation.hpp"

#include <algorithm>

#include "base/numbers.hpp"
#include "base/text.hpp"

namespace parlour {

std::string to_string(const Note& note) {
    std::string text{note.letter};
    for (const int number : note.numbers)
        text += (text.size() > 1 ? "," : "") + std::to_string(number);
    return text;
}

std::optional<Note> parse_note(std::string_view text) {
    if (text.empty()) return std::nullopt;
    Note note{text.front()};
    for (const std::string_view part : split_list(text.substr(1))) {
        const auto number = parse_whole(part, "", {0, 9999});
        if (!number) return std::nullopt;
        note.numbers.push_back(static_cast<int>(*number));
    }
    return note;
}

}  // namespace parlour
