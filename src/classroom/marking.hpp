#pragma once

#include <string>
#include <vector>

#include "classroom/hand_in.hpp"
#include "classroom/submissions.hpp"

namespace parlour::classroom {

struct PuzzleMark {
    int attempts = 0;
    std::optional<GameResult> best;  ///< This is the `best_result` of the attempts.
    /// These come from the first attempt that has any. Attempts after the first finished one are
    /// ignored, so that the list shows what the student first believed.
    std::vector<std::string> diagnoses;

    bool won() const { return best && best->outcome == Outcome::Won; }
    bool assisted() const { return best && best->assisted; }
    int stars() const { return best ? best->stars : 0; }
};

struct StudentMarks {
    std::string name;
    std::string source;
    std::vector<PuzzleMark> puzzles;
    /// This is true if another row has the same name, and a hand-in that differs.
    bool has_namesake = false;

    /// Returns the name, with the source if that is needed to tell two rows apart.
    std::string shown_name() const;
    int solved() const;
    int stars() const;
};

struct ClassMarks {
    PuzzleSet set;
    std::vector<std::string> tasks;
    std::vector<StudentMarks> students;  ///< Students are sorted by name.
    /// Each entry names a source, and says why a hand-in from it was not marked.
    std::vector<std::string> problems;
    /// Each entry is about hand-ins that share a name. None of their work went unmarked.
    std::vector<std::string> notes;
};

/// Replays every move through the rules.
ClassMarks mark(const PuzzleSet& set, std::span<const Submission> submissions,
                const GameList& games, Notebook& notebook);

/// Says why each submission cannot be marked. Call it when `commonest_set` finds no set.
std::vector<std::string> problems_with(std::span<const Submission> submissions);

/// Returns the readable set that the greatest number of hand-ins are for, or nullopt.
std::optional<PuzzleSet> commonest_set(std::span<const Submission> submissions,
                                       const GameList& games);

}  // namespace parlour::classroom
