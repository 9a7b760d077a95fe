#pragma once

#include <span>
#include <vector>

#include "classroom/puzzle_set.hpp"

/// These functions find one student's work at a set among the games of a shared computer.
namespace parlour::classroom {

/// Checks a typed name, and returns the spelling to play under. That is `tidy_name`'s, unless the
/// student has tries at puzzles that 0.2.0 dealt for another spelling.
Result<std::string> name_for(const PuzzleSet& set, std::string_view typed,
                             std::span<const GameRecord> games);

/// Returns the student's tries at each of the set's puzzles, oldest first.
std::vector<std::vector<const GameRecord*>> tries_of(std::string_view student, const PuzzleSet& set,
                                                     std::span<const GameRecord> games);

/// Returns the tries at the student's puzzles that 0.2.0 stored with no name, under the student's
/// name. Storing them claims them.
std::vector<GameRecord> unclaimed_tries(std::string_view student, const PuzzleSet& set,
                                        std::span<const GameRecord> games);

/// Returns the result of the try with the most stars, or of the first to finish if there is a tie.
/// `results` are oldest first. Once a try has shown the answer, later ones count as assisted.
std::optional<GameResult> best_result(std::span<const GameResult> results, const Kind& kind);

}  // namespace parlour::classroom
