#include "games/paint/rules/peel.hpp"

#include <algorithm>

#include "games/paint/rules/paint_names.hpp"

namespace parlour::paint {
namespace {

bool any_covers(std::span<const Move> moves, Cell cell) {
    return std::ranges::any_of(moves, [&](const Move& move) { return move.where.covers(cell); });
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

Result<void> check_peel(const Move& move, std::span<const Move> peeled, const Board& target) {
    bool shows = false;
    for (const Cell cell : covered_by({&move, 1}, target.size())) {
        if (any_covers(peeled, cell)) continue;
        if (target[cell] != move.paint)
            return fail("That is not all {}: {} is {}, so it must be peeled first.",
                        name_of(move.paint, target.palette()), describe({.cell = cell}),
                        name_of(target[cell], target.palette()));
        shows = true;
    }
    if (!shows) return fail("That is all peeled already.");
    return {};
}

}  // namespace parlour::paint
