#include "games/change/view/tree_layout.hpp"

#include <algorithm>

namespace parlour::ui {
namespace {

/// Lists the boxes of the branch that runs from `call` up to `end`, with their rows.
void add_boxes(const std::vector<change::Call>& calls, TreeLayout::Box box, int end,
               int largest_folded, std::vector<TreeLayout::Box>& boxes) {
    const auto index = static_cast<int>(boxes.size());
    const bool folds = end - box.call <= largest_folded;
    if (folds) box.folded = end - box.call - 1;
    boxes.push_back(box);
    if (folds) return;
    const auto add = [&](int call, int branch_end) {
        add_boxes(calls, {.call = call, .parent = index, .row = box.row + 1}, branch_end,
                  largest_folded, boxes);
    };
    const change::Call& call = calls[box.call];
    if (call.with) add(*call.with, call.without.value());
    add(call.without.value(), end);
}

}  // namespace

TreeLayout lay_out_tree(const std::vector<change::Call>& calls, int largest_folded) {
    std::vector<TreeLayout::Box> boxes;
    add_boxes(calls, {}, static_cast<int>(calls.size()), largest_folded, boxes);
    std::vector<int> lowest_row(boxes.size());
    for (std::size_t index = boxes.size(); index-- > 1;) {
        lowest_row[index] = std::max(lowest_row[index], boxes[index].row);
        int& parents = lowest_row[*boxes[index].parent];
        parents = std::max(parents, lowest_row[index]);
    }

    std::vector<int> columns_taken(lowest_row[0] + 1);
    for (int index = 0; index < std::ssize(boxes); ++index) {
        TreeLayout::Box& box = boxes[index];
        // A second branch goes to the right of everything in the rows that it reaches.
        box.column = box.parent == index - 1
                         ? boxes[index - 1].column
                         : *std::max_element(columns_taken.begin() + box.row,
                                             columns_taken.begin() + lowest_row[index] + 1);
        columns_taken[box.row] = box.column + 1;
    }
    return {std::move(boxes), lowest_row[0] + 1, std::ranges::max(columns_taken)};
}

}  // namespace parlour::ui
