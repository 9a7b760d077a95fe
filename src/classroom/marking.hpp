#pragma once

#include <string>
#include <vector>

#include "classroom/hand_in.hpp"

namespace parlour::classroom {

/// A file, or text that was pasted.
struct Submission {
    std::string source;
    Result<std::string> text;
};

struct PuzzleMark {
    int attempts = 0;
    /// The try with the most stars: of equals, the first that is finished.
    std::optional<GameResult> best;
    bool assisted = false;
    /// Of the first try that has any, up to the first finished one: what the student believed.
    std::vector<std::string> slips;

    bool won() const { return best && best->outcome == Outcome::Won; }
    int stars() const { return best ? best->stars : 0; }
};

struct StudentMarks {
    std::string name;
    std::string source;
    std::vector<PuzzleMark> puzzles;

    int solved() const;
    int stars() const;
};

struct ClassMarks {
    PuzzleSet set;
    std::vector<std::string> tasks;
    std::vector<StudentMarks> students;  ///< In order of name.
    /// Why each of the rest was not marked, after the name of its source.
    std::vector<std::string> problems;
};

/// Replays every move through the rules.
ClassMarks mark(const PuzzleSet& set, std::span<const Submission> submissions,
                const GameList& games);

/// Why none of them can be marked, where no set is known.
std::vector<std::string> problems_with(std::span<const Submission> submissions);

/// The set that most of them are for.
std::optional<PuzzleSet> commonest_set(std::span<const Submission> submissions,
                                       const GameList& games);

}  // namespace parlour::classroom
