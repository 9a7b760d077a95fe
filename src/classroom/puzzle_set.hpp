#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/game_list.hpp"

namespace parlour::classroom {

inline constexpr int most_puzzles = 30;
/// For a title, and for a student's name.
inline constexpr std::size_t longest_words = 100;

struct SetItem {
    std::string code;
    bool varies = false;  ///< If the set has a different puzzle for each student.

    bool operator==(const SetItem&) const = default;
};

struct PuzzleSet {
    std::string title;
    bool each = false;
    std::vector<SetItem> items;

    std::string shown_title() const { return title.empty() ? "A set of puzzles" : title; }
    bool operator==(const PuzzleSet&) const = default;
};

/// Whether text is meant as a set's code, or a link to one, even with a typo.
bool is_set_code(std::string_view text);
Result<PuzzleSet> read_set(std::string_view code, const GameList& games);
/// Refuses one that is empty, or past a limit.
Result<std::string> code_of(const PuzzleSet& set);

/// Refuses a puzzle that cannot be won, and so cannot be marked.
Result<void> check_can_be_set(const SavedGame& puzzle, const GameList& games);
/// A title or a name on one line, with single spaces. `what` starts the error.
Result<std::string> tidy_words(std::string_view typed, std::string_view what);
/// The same for a name, which may not be empty.
Result<std::string> tidy_name(std::string_view typed);
/// Equal for names that differ only in letter case and spacing.
std::string name_key(std::string_view name);

/// A set's puzzles, as each student has them.
class Exercises {
public:
    Exercises(PuzzleSet set, const GameList& games);

    /// With no name, those that the teacher chose.
    std::vector<std::shared_ptr<Exercise>> of(std::string_view name) const;
    /// New games of those, which say where they are from.
    std::vector<SavedGame> games_of(std::string_view name) const;

private:
    PuzzleSet set_;
    std::vector<std::shared_ptr<Exercise>> chosen_;
};

/// The games, out of some that are latest first, that are tries at one of those. Oldest first.
std::vector<SavedGame> tries_at(const SavedGame& puzzle, std::span<const SavedGame> stored,
                                const GameList& games);

}  // namespace parlour::classroom
