#include "games/paint/rules/hint.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "games/paint/rules/paint_names.hpp"

namespace parlour::paint {
namespace {

/// What the later moves do to some of the first move's cells.
struct Fate {
    int cells = 0;
    int covered = 0;  ///< Cells that end in another paint.
    std::vector<std::string> paints_on_top;
};

Fate fate_of(const Selection& part, std::span<const Move> solution, const Board& position) {
    const Board end = painted(position, solution);
    Fate fate;
    for (const Cell cell : position.size().cells()) {
        if (!part.covers(cell)) continue;
        ++fate.cells;
        if (end[cell] == solution.front().paint) continue;
        ++fate.covered;
        const std::string name = name_of(end[cell], position.palette());
        if (std::ranges::find(fate.paints_on_top, name) == fate.paints_on_top.end())
            fate.paints_on_top.push_back(name);
    }
    return fate;
}

std::string colour_text(std::span<const Move> solution, const Board& position) {
    const std::string name = name_of(solution.front().paint, position.palette());
    const Fate fate = fate_of(solution.front().where, solution, position);
    if (solution.size() == 1)
        return fmt::format("Use {}: it is the only colour still missing.", name);
    if (fate.covered == 0)
        return fmt::format("Use {}: all that this move paints stays {} to the end.", name, name);
    if (fate.paints_on_top.size() > 3)
        return fmt::format("Use {}: {} other colours go on top of it later.", name,
                           fate.paints_on_top.size());
    return fmt::format("Use {}: {} {} on top of it later.", name, list_in_words(fate.paints_on_top),
                       fate.paints_on_top.size() == 1 ? "goes" : "go");
}

std::string lines_text(std::span<const Move> solution, const Board& position) {
    const Move& move = solution.front();
    const Selection lines{move.where.row, move.where.column};
    if (lines.empty()) return "Select no line: this move mends a single cell.";
    const Fate fate = fate_of(lines, solution, position);
    const bool pair = lines.row && lines.column;
    const std::string select = fmt::format("Select {}{}", describe(lines), pair ? " together" : "");
    const std::string paint = name_of(move.paint, position.palette());
    if (fate.covered == 0)
        return fmt::format("{}: all {} end up {}.", select, count_of(fate.cells, "cell"), paint);
    if (fate.covered * 2 > fate.cells) {
        return fmt::format("{}: {} mostly covered later, so {} first.", select,
                           pair ? "they are" : "it is", pair ? "they go" : "it goes");
    }
    return fmt::format("{}: {} of {} {} cells end up {}, and later moves cover the rest.", select,
                       fate.cells - fate.covered, pair ? "their" : "its", fate.cells, paint);
}

std::string whole_move_text(std::span<const Move> solution, const Board& position) {
    const auto& [paint, where] = solution.front();
    const std::string move =
        fmt::format("Paint {} {}", describe(where), name_of(paint, position.palette()));
    if (!where.cell)
        return move + (solution.size() == 1
                           ? ": that finishes the picture."
                           : fmt::format(": after that, {} will finish it.",
                                         count_of(std::ssize(solution) - 1, "more move")));
    if (!where.row && !where.column) return move + ": no later move touches that cell.";
    return move + ": the cell costs nothing extra, and no later move touches it.";
}

}  // namespace

std::string hint_text(std::span<const Move> solution, const Board& position, HintStep step) {
    if (step == HintStep::Colour) return colour_text(solution, position);
    return step == HintStep::Lines ? lines_text(solution, position)
                                   : whole_move_text(solution, position);
}

}  // namespace parlour::paint
