#include "games/paint/view/guide.hpp"

#include "base/text.hpp"
#include "games/paint/rules/paint_names.hpp"

namespace parlour::ui {
namespace {

/// Returns the name of the control that selects a line or a cell.
std::string control_for(const paint::Selection& part) {
    if (!part.cell) return capitalised(describe(part));
    return fmt::format("Row {}, column {}", part.cell->row + 1, part.cell->column + 1);
}

/// Returns a move of the solution that has all that is selected and can be made now. If there are
/// several, it is the one that a reader's eye meets first.
paint::Move move_begun(const paint::Board& board, std::span<const paint::Move> solution,
                       const paint::Selection& selected) {
    std::vector<paint::Move> in_reading_order{solution.begin(), solution.end()};
    std::ranges::sort(in_reading_order, {}, [](const paint::Move& move) {
        const paint::Cell cell = move.where.cell.value_or(paint::Cell{});
        return std::tuple{move.where.row, move.where.column, cell.row, cell.column};
    });
    for (const paint::Move& move : in_reading_order) {
        std::vector<paint::Move> reordered{solution.begin(), solution.end()};
        std::ranges::rotate(reordered.begin(), std::ranges::find(reordered, move),
                            std::ranges::find(reordered, move) + 1);
        if (selected.without(move.where).empty() &&
            painted(board, reordered) == painted(board, solution))
            return move;
    }
    return solution.front();
}

}  // namespace

GuideStep guide_to_select(const Services& services, const paint::Selection& part) {
    if (part.cell)
        return {{std::string{services.for_device("Tap this cell.", "Click this cell.")},
                 Tone::Plain, control_for(part)}};
    return {{fmt::format(fmt::runtime(services.for_device("Swipe along {}.",
                                                          "Drag along {}, or click its number.")),
                         describe(part)),
             Tone::Plain, control_for(part)},
            part};
}

GuideStep guide_to_paint(const Services& services, const paint::Board& board,
                         std::span<const paint::Move> solution, const paint::Selection& selected) {
    const paint::Move move = move_begun(board, solution, selected);
    if (const auto stray = selected.without(move.where).parts(); !stray.empty())
        return {{fmt::format("This move does not need {}. Press here to let it go.",
                             describe(stray.front())),
                 Tone::Plain, control_for(stray.front())}};
    if (const auto missing = move.where.without(selected).parts(); !missing.empty())
        return guide_to_select(services, missing.front());
    const std::string name = name_of(move.paint, board.palette());
    return {{fmt::format("Now pick {}.", name), Tone::Plain, "Paint " + name}};
}

}  // namespace parlour::ui
