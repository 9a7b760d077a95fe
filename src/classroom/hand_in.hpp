#pragma once

#include <string>
#include <vector>

#include "classroom/puzzle_set.hpp"

namespace parlour::classroom {

inline constexpr std::size_t longest_hand_in = 1'000'000;

/// What a student gives back. It has moves, and no scores.
struct HandIn {
    std::string name;
    std::string set_code;
    /// For each puzzle of the set, oldest first.
    std::vector<std::vector<Attempt>> attempts;

    bool operator==(const HandIn&) const = default;
};

/// `puzzles` are the student's own, and `stored` has the games of them, latest first.
HandIn make_hand_in(std::string name, std::string set_code, std::span<const SavedGame> puzzles,
                    std::span<const SavedGame> stored, const GameList& games);

/// A line for people to read, and then a block of code that survives being mailed or pasted.
std::string to_text(const HandIn& hand_in, std::string_view title);
/// A name for its file that is safe anywhere.
std::string file_name_for(std::string_view words, std::string_view ending);

bool has_hand_in(std::string_view text);
/// Each that the text holds, or why that one cannot be read.
std::vector<Result<HandIn>> read_hand_ins(std::string_view text);

}  // namespace parlour::classroom
