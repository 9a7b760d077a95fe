#pragma once

#include <algorithm>

namespace parlour {

/// A grade says how a win compares with perfect play. Each game defines perfect and close.
enum class Grade { Won = 1, Close = 2, Perfect = 3 };

/// Grades a game that is won by checking an answer: perfect on the first check, and close on the
/// second.
constexpr Grade grade_by_checks(int checks) {
    if (checks <= 1) return Grade::Perfect;
    return checks == 2 ? Grade::Close : Grade::Won;
}

/// Grades a total that should be small: close is within 2, or 20% of par, whichever is more.
constexpr Grade grade_by_excess(int total, int par) {
    if (total <= par) return Grade::Perfect;
    return total - par <= std::max(2, par / 5) ? Grade::Close : Grade::Won;
}

struct Stars {
    Grade grade = Grade::Won;
    bool assisted = false;

    static constexpr int most = 3;
    /// An assisted win earns at most two stars.
    constexpr int count() const { return std::min(static_cast<int>(grade), assisted ? 2 : most); }
};

}  // namespace parlour
