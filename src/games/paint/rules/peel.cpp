#include "games/paint/rules/peel.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "games/paint/rules/paint_names.hpp"

namespace parlour::paint {
namespace {

bool any_covers(std::span<const Move> moves, Cell cell) {
    return std::ranges::any_of(moves, [&](const Move& move) { return move.where.covers(cell); });
}

/// Returns the paints of those cells that are not yet peeled, each once.
std::vector<Paint> paints_showing(const Selection& where, std::span<const Move> peeled,
                                  const Board& target) {
    std::vector<Paint> paints;
    for (const Cell cell : target.size().cells()) {
        if (where.covers(cell) && !any_covers(peeled, cell) &&
            std::ranges::count(paints, target[cell]) == 0)
            paints.push_back(target[cell]);
    }
    return paints;
}

bool has_line_to_peel(std::span<const Move> peeled, const Board& target) {
    const auto is_whole = [&](const Selection& line) {
        return paints_showing(line, peeled, target).size() == 1;
    };
    for (int line = 0; line < std::max(target.size().rows, target.size().columns); ++line) {
        if (is_whole({.row = line}) || is_whole({.column = line})) return true;
    }
    return false;
}

}  // namespace

std::vector<Cell> covered_by(std::span<const Move> moves, Size size) {
    std::vector<Cell> cells = size.cells();
    std::erase_if(cells, [&](Cell cell) { return !any_covers(moves, cell); });
    return cells;
}

std::vector<Cell> left_to_peel(std::span<const Move> peeled, const Board& board,
                               const Board& target) {
    std::vector<Cell> cells = differences(board, target);
    std::erase_if(cells, [&](Cell cell) { return any_covers(peeled, cell); });
    return cells;
}

Result<Paint> paint_to_peel(const Selection& where, std::span<const Move> peeled,
                            const Board& target) {
    const std::vector<Paint> paints = paints_showing(where, peeled, target);
    if (paints.empty()) return fail("That is all peeled already.");
    if (paints.size() == 1) return paints.front();
    // Blaming one cell could lead round in a circle, so the advice is something that will work.
    return fail("{} still has both {} and {}, so it cannot be peeled yet. {}",
                capitalised(describe(where)), name_of(paints[0], target.palette()),
                name_of(paints[1], target.palette()),
                has_line_to_peel(peeled, target)
                    ? "Another line is all one colour."
                    : "No line is all one colour, so peel a cell that blocks one.");
}

Result<std::vector<Move>> with_peeled(std::vector<Move> peeled, const Selection& part,
                                      const Board& target) {
    const Result<Paint> paint = paint_to_peel(part, peeled, target);
    if (!paint) return fail(paint.error());
    const auto has_room = [&](const Selection& where) {
        return (!part.row || !where.row) && (!part.column || !where.column) &&
               (!part.cell || !where.cell);
    };
    if (peeled.empty() || peeled.back().paint != *paint || !has_room(peeled.back().where))
        peeled.push_back({*paint});
    peeled.back().where.toggle(part);
    return peeled;
}

std::vector<Move> game_of_plan(std::span<const Move> made, std::span<const Move> peeled,
                               const Board& target) {
    std::vector<Move> game{made.begin(), made.end()};
    game.insert(game.end(), peeled.rbegin(), peeled.rend());
    // The latest go first, so that a move already made is kept rather than its repeat. Dropping one
    // move can make a later one needless, so the search then starts again.
    for (auto index = std::ssize(game); index-- > 0;) {
        std::vector<Move> without = game;
        without.erase(without.begin() + index);
        if (painted(target.cleared(), without) != target) continue;
        game = std::move(without);
        index = std::ssize(game);
    }
    return game;
}

}  // namespace parlour::paint
