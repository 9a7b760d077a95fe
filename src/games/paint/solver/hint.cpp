#include "games/paint/solver/analysis.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "games/paint/rules/paint_names.hpp"
#include "games/paint/rules/peel.hpp"

namespace parlour::paint {
namespace {

/// Returns the cells that are still wrong once the later moves are peeled away. The first move
/// mends them all.
std::vector<Cell> left_for_first(std::span<const Move> solution, const Board& position) {
    return left_to_peel(solution.subspan(1), position, painted(position, solution));
}

std::string colour_text(std::span<const Move> solution, const Board& position) {
    const std::string name = name_of(solution.front().paint, position.palette());
    const std::string cells = count_of(std::ssize(left_for_first(solution, position)), "cell");
    if (solution.size() == 1)
        return fmt::format("Use {}. The board shows the target: one move will do, for its last {}.",
                           name, cells);
    return fmt::format(
        "Use {}. The board shows the target, with the {} hatched out. That leaves {} for this "
        "move.",
        name,
        solution.size() == 2 ? "last move" : fmt::format("{} later moves", solution.size() - 1),
        cells);
}

std::string lines_text(std::span<const Move> solution, const Board& position) {
    const auto& [paint, where] = solution.front();
    if (!where.row && !where.column)
        return fmt::format("Select no line: the one cell that is left is in row {}.",
                           where.cell->row + 1);

    const Move lines{paint, {where.row, where.column}};
    const std::vector<Cell> later = covered_by(solution.subspan(1), position.size());
    const std::vector<Cell> cells = covered_by({&lines, 1}, position.size());
    const auto covered = std::ranges::count_if(
        cells, [&](Cell cell) { return std::ranges::count(later, cell) > 0; });
    const bool pair = where.row && where.column;
    const std::string select =
        fmt::format("Select {}{}", describe(lines.where), pair ? " together" : "");
    const std::string name = name_of(paint, position.palette());
    if (covered == 0)
        return fmt::format("{}: all {} end up {}.", select, count_of(std::ssize(cells), "cell"),
                           name);
    return fmt::format("{}: all that shows of {} is {}, and later moves paint over the other {}.",
                       select, pair ? "them" : "it", name,
                       covered == 1 ? "cell" : count_of(covered, "cell"));
}

std::string whole_move_text(std::span<const Move> solution, const Board& position) {
    const auto& [paint, where] = solution.front();
    const std::string move =
        fmt::format("Paint {} {}", describe(where), name_of(paint, position.palette()));
    if (solution.size() == 1) return move + ": that finishes the picture.";
    const std::string rest = count_of(std::ssize(solution) - 1, "more move");
    if (where.cell && (where.row || where.column))
        return fmt::format("{}: the cell costs nothing extra, and {} will finish it.", move, rest);
    return fmt::format("{}: after that, {} will finish it.", move, rest);
}

}  // namespace

std::string hint_text(std::span<const Move> solution, const Board& position, HintStep step) {
    if (step == HintStep::Colour) return colour_text(solution, position);
    return step == HintStep::Lines ? lines_text(solution, position)
                                   : whole_move_text(solution, position);
}

}  // namespace parlour::paint
