#pragma once

#include <span>
#include <string>

#include "engine/game_module.hpp"

namespace parlour {

/// The values are the statuses of `parlour check`.
enum class Judged { Right = 0, Wrong = 1, Unclear = 2 };

/// A verdict is what a checker makes of a program's output.
struct Verdict {
    Judged judged = Judged::Unclear;
    std::string reason;

    void serialize(auto& archive) { archive(judged, reason); }
};

/// Returns "Right", "Wrong" or "Unclear".
std::string_view name_of(Judged judged);

/// Returns the verdict as it is shown, such as "Wrong. Way 2 is missing."
std::string in_words(const Verdict& verdict);

/// A success is right, and an error is wrong.
Verdict right_or_wrong(const Result<std::string>& finding);

/// Sums up several cases. One wrong case makes the whole wrong, even if others are unclear.
Verdict overall(std::span<const Judged> cases);

/// A game whose handout asks for a program has a checker of that program's output.
struct Checker {
    std::string_view summary;
    /// These say what the program was asked. One with no dashes is a positional argument.
    std::span<const DealFlag> flags;
    /// Fails if the options are at fault, which is no fault of the program's.
    Result<Verdict> (*judge)(std::string_view output, const DealOptions& asked) = nullptr;
    /// The last so many flags only help with an unclear output, so the window hides them till then.
    std::size_t flags_for_unclear = 0;
};

inline constexpr std::size_t most_output_bytes = 16'000'000;

/// Refuses an output of over `most_output_bytes`.
Result<void> check_output_size(std::string_view output);

/// Returns what the program itself showed: no terminal codes, and dashes in place of the lines
/// that a shell or an editor added.
std::string as_shown_by_program(std::string text);

/// Decodes a file of output, and passes it through `as_shown_by_program`.
Result<std::string> decode_output(std::string_view bytes);

}  // namespace parlour
