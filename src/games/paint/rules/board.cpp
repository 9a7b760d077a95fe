#include "games/paint/rules/board.hpp"

#include <algorithm>

namespace parlour::paint {

Board::Board(Size size, std::span<const Pigment> cells) : Board(size, Palette::for_cells(cells)) {
    std::ranges::transform(cells, cells_.begin(),
                           [&](Pigment cell) { return palette_.find(cell).value(); });
}

std::vector<Pigment> Board::pigments() const {
    std::vector<Pigment> all(cells_.size());
    std::ranges::transform(cells_, all.begin(), [&](Paint paint) { return palette_[paint]; });
    return all;
}

bool Board::is_bare() const {
    return std::ranges::count(cells_, palette_.ground()) == std::ssize(cells_);
}

}  // namespace parlour::paint
