#pragma once

#include <string>
#include <vector>

#include <array>
#include "classroom/marking.hpp"

/// These functions write out a class's marks.
namespace parlour::classroom {

/// Writes one row for each student, with the name first.
std::string marks_as_csv(const ClassMarks& marks);
/// Returns an HTML page that shows where the class went wrong.
std::string marks_as_page(const ClassMarks& marks);
/// Returns whether one of those two wrote the text.
bool is_marks_or_report(std::string_view text);

/// Returns a sign or two for a table's cell, as `key_to_results` explains.
std::string result_in_brief(const PuzzleMark& mark);
inline constexpr std::string_view key_to_results =
    "A number is stars, and a is assisted. × gave up, … is unfinished, and – was not tried.";

/// A summary says how the class did on one puzzle.
struct PuzzleSummary {
    std::string task;
    /// Entry n counts the students who earned n stars. A student who did not win has zero.
    std::array<int, Stars::most + 1> by_stars{};
    /// Each pair is a mistake and the students who made it. The commonest mistake comes first.
    std::vector<std::pair<std::string, std::vector<std::string>>> diagnoses;

    void serialize(auto& archive) { archive(task, by_stars, diagnoses); }
};

std::vector<PuzzleSummary> summarise(const ClassMarks& marks);

}  // namespace parlour::classroom
