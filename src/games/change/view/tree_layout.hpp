#pragma once

#include <vector>

#include "games/change/teaching/recursion.hpp"

namespace parlour::ui {

/// Places a recursion's calls in rows and columns. Using a coin leads straight down, and doing
/// without it leads to the right.
struct TreeLayout {
    struct Box {
        int call = 0;
        std::optional<int> parent;  ///< This is the index of the caller's box.
        int folded = 0;             ///< The box also stands for this many calls below its own.
        int row = 0;
        int column = 0;
    };

    /// The boxes are in the order of their calls.
    std::vector<Box> boxes;
    int rows = 0;
    int columns = 0;
};

/// Each branch of at most `largest_folded` calls takes just one box.
TreeLayout lay_out_tree(const std::vector<change::Call>& calls, int largest_folded = 1);

}  // namespace parlour::ui
