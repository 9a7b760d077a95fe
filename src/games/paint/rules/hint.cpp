#include "games/paint/rules/hint.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace parlour::paint {
namespace {

/// What the later moves do to some of the first move's cells.
struct Fate {
    int cells = 0;
    int covered = 0;  ///< Cells that end in another paint.
    std::vector<std::string> paints_on_top;
};

Fate fate_of(const Selection& part, std::span<const Move> solution, Size size) {
    const Board end = painted(Board{size}, solution);
    Fate fate;
    for (const Cell cell : size.cells()) {
        if (!part.covers(cell)) continue;
        ++fate.cells;
        if (end[cell] == solution.front().paint) continue;
        ++fate.covered;
        const std::string name{info_of(end[cell]).name};
        if (std::ranges::find(fate.paints_on_top, name) == fate.paints_on_top.end())
            fate.paints_on_top.push_back(name);
    }
    return fate;
}

std::string colour_text(std::span<const Move> solution, Size size) {
    const std::string_view name = info_of(solution.front().paint).name;
    const Fate fate = fate_of(solution.front().where, solution, size);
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

std::string lines_text(std::span<const Move> solution, Size size) {
    const Move& move = solution.front();
    const Selection lines{move.where.row, move.where.column};
    if (lines.empty()) return "Select no line: this move mends a single cell.";
    const Fate fate = fate_of(lines, solution, size);
    const bool pair = lines.row && lines.column;
    const std::string select = fmt::format("Select {}{}", describe(lines), pair ? " together" : "");
    const std::string_view paint = info_of(move.paint).name;
    if (fate.covered == 0)
        return fmt::format("{}: all {} end up {}.", select, count_of(fate.cells, "cell"), paint);
    if (fate.covered * 2 > fate.cells) {
        return fmt::format("{}: {} mostly covered later, so {} first.", select,
                           pair ? "they are" : "it is", pair ? "they go" : "it goes");
    }
    return fmt::format("{}: {} of {} {} cells end up {}, and later moves cover the rest.", select,
                       fate.cells - fate.covered, pair ? "their" : "its", fate.cells, paint);
}

std::string whole_move_text(std::span<const Move> solution) {
    const auto& [paint, where] = solution.front();
    const std::string move = fmt::format("Paint {} {}", describe(where), info_of(paint).name);
    if (!where.cell)
        return move + (solution.size() == 1
                           ? ": that finishes the picture."
                           : fmt::format(": after that, {} will finish it.",
                                         count_of(std::ssize(solution) - 1, "more move")));
    if (!where.row && !where.column) return move + ": no later move touches that cell.";
    return move + ": the cell costs nothing extra, and no later move touches it.";
}

}  // namespace

std::string hint_text(std::span<const Move> solution, Size size, HintStep step) {
    if (step == HintStep::Colour) return colour_text(solution, size);
    return step == HintStep::Lines ? lines_text(solution, size) : whole_move_text(solution);
}

}  // namespace parlour::paint
