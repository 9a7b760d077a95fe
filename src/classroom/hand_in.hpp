#pragma once

#include <string>
#include <vector>

#include "classroom/puzzle_set.hpp"

namespace parlour::classroom {

inline constexpr std::size_t longest_hand_in = 1'000'000;

/// A student gives this to the teacher. It holds entries and no scores, because marking replays
/// them.
struct HandIn {
    std::string name;
    std::string set_code;
    /// Each puzzle of the set has a list of attempts, oldest first.
    std::vector<std::vector<Attempt>> attempts;

    bool operator==(const HandIn&) const = default;
};

/// Gathers the student's tries at the set from among the games.
HandIn make_hand_in(std::string name, const PuzzleSet& set, std::span<const GameRecord> games);

/// Writes a heading for people to read, and then an encoded block that survives being mailed or
/// pasted.
std::string to_text(const HandIn& hand_in, std::string_view title);
/// Makes a file name that is safe on any system from `words`, followed by `ending`.
std::string file_name_for(std::string_view words, std::string_view ending);

bool has_hand_in(std::string_view text);
/// Drops what surrounds the hand-ins in a text, such as the attachments of a mail.
std::string part_with_hand_ins(std::string_view text);
/// Returns each hand-in in the text, or the reason why it cannot be read. Text with no hand-in
/// yields one error.
std::vector<Result<HandIn>> read_hand_ins(std::string_view text);

}  // namespace parlour::classroom
