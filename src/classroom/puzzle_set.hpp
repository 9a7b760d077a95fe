#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/game_list.hpp"

namespace parlour::classroom {

inline constexpr int most_puzzles = 30;
/// This limit is in characters, not bytes.
inline constexpr std::size_t longest_title_or_name = 100;

struct SetItem {
    std::string code;
    bool varies = false;  ///< This matters only if the set is `per_student`.

    bool operator==(const SetItem&) const = default;
};

struct PuzzleSet {
    std::string title;
    /// If this is true, each student gets their own variant of every item that `varies`.
    bool per_student = false;
    std::vector<SetItem> items;

    std::string shown_title() const { return title.empty() ? "A set of puzzles" : title; }
    bool operator==(const PuzzleSet&) const = default;
};

/// Returns whether text is meant as a set's code, or a link to one, even with a typo.
bool is_set_code(std::string_view text);
Result<PuzzleSet> read_set(std::string_view code, const GameList& games);
/// Refuses a set that is empty, has too many puzzles, or makes too long a code.
Result<std::string> code_of(const PuzzleSet& set);

/// Refuses a puzzle that cannot be won, and so cannot be marked.
Result<void> check_can_be_set(const GameRecord& puzzle, const GameList& games);
/// Puts a title or a name on one line, with single spaces, and refuses it if it is too long. `what`
/// starts the error.
Result<std::string> tidy_line(std::string_view typed, std::string_view what);
/// Works like `tidy_line`, but refuses an empty name, and gives any other its `usual_spelling`.
Result<std::string> tidy_name(std::string_view typed);

/// Works out each student's versions of a set's puzzles.
class Exercises {
public:
    /// The notebook may be null, and must otherwise outlive the exercises.
    Exercises(PuzzleSet set, const GameList& games, Notebook* notebook = nullptr);

    /// An empty name gets the puzzles that the teacher chose.
    std::vector<std::shared_ptr<Exercise>> of(std::string_view name) const;
    /// Returns a new game of each of the student's puzzles, with its place in the set as its
    /// origin.
    std::vector<GameRecord> games_of(std::string_view name) const;

private:
    PuzzleSet set_;
    std::vector<std::shared_ptr<Exercise>> chosen_;
};

/// Identifies the puzzles that a student of that name is given.
std::string fingerprint_of(const PuzzleSet& set, std::string_view name);

}  // namespace parlour::classroom
