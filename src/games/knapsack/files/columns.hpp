#pragma once

#include "games/knapsack/files/layout.hpp"

namespace parlour::knapsack {

/// Says which column holds what. The pointers point into the `TableLayout`.
struct ColumnRoles {
    const Column* value = nullptr;
    const Column* weight = nullptr;  ///< This is null if every ball weighs 1.
    const Column* capacity = nullptr;
};

/// Chooses columns by the options, then the headings, then the units, and then by what is left. No
/// column of numbers is guessed at or left out without a note. Fails if two columns fit a role
/// alike.
Result<ColumnRoles> assign_roles(const TableLayout& layout, const FileOptions& options,
                                 Notes& notes);

}  // namespace parlour::knapsack
