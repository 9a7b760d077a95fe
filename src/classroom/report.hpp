#pragma once

#include <string>
#include <vector>

#include <array>
#include "classroom/marking.hpp"

/// A class's marks, written out.
namespace parlour::classroom {

/// A row a student, the name first.
std::string marks_as_csv(const ClassMarks& marks);
/// A page that shows where the class went wrong.
std::string marks_as_page(const ClassMarks& marks);

/// How the class did on one puzzle.
struct PuzzleSummary {
    std::string task;
    /// How many have each number of stars. Those who did not win have none.
    std::array<int, Stars::most + 1> by_stars{};
    /// Each slip and who made it, the commonest first.
    std::vector<std::pair<std::string, std::vector<std::string>>> slips;

    void serialize(auto& archive) { archive(task, by_stars, slips); }
};

std::vector<PuzzleSummary> summarise(const ClassMarks& marks);

}  // namespace parlour::classroom
