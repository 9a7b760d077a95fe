#pragma once

#include "games/knapsack/files/layout.hpp"

namespace parlour::knapsack {

/// These point into the layout.
struct ColumnRoles {
    const Column* value = nullptr;
    const Column* weight = nullptr;  ///< None if every ball weighs 1.
    const Column* capacity = nullptr;
};

/// Goes by the options, then the headings, then the units, and then what is left. No column of
/// numbers is guessed at or left out without a note, and none is chosen from two that fit alike.
Result<ColumnRoles> assign_roles(const TableLayout& layout, const FileOptions& options,
                                 Notes& notes);

}  // namespace parlour::knapsack
