#pragma once

#include <string>
#include <string_view>

/// These functions decide who is who, in a class where one name is typed in many ways.
namespace parlour {

/// Returns the name with its accents composed and its apostrophes straight.
std::string usual_spelling(std::string_view name);

/// Returns the text that seeds a student's own puzzles. It ignores letter case and spacing and
/// nothing else, and never changes, because a hand-in's name must always deal the same puzzles.
std::string seed_of_name(std::string_view name);

/// Returns a key that is equal for all the ways of typing one name.
inline std::string student_key(std::string_view name) { return seed_of_name(usual_spelling(name)); }

inline bool same_student(std::string_view one, std::string_view other) {
    return one == other || student_key(one) == student_key(other);
}

/// Identifies a set's puzzles. `dealt_for` is the student's name where each has different puzzles,
/// and is otherwise empty.
std::string set_fingerprint(std::string_view set_code, std::string_view dealt_for);

}  // namespace parlour
