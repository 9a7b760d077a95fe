#pragma once

#include <vector>

#include "base/numbers.hpp"
#include "games/paint/rules/palette.hpp"

namespace parlour::paint {

/// Rows and columns count from 0 at the top left. Only text for people counts from 1.
struct Cell {
    int row = 0;
    int column = 0;

    bool operator==(const Cell&) const = default;
    void serialize(auto& archive) { archive(row, column); }
};

struct Size {
    int columns = 0;
    int rows = 0;

    constexpr bool contains(Cell cell) const {
        return cell.row >= 0 && cell.row < rows && cell.column >= 0 && cell.column < columns;
    }
    /// Returns every cell, in reading order.
    std::vector<Cell> cells() const {
        std::vector<Cell> all;
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) all.push_back({row, column});
        }
        return all;
    }
    auto operator<=>(const Size&) const = default;
    void serialize(auto& archive) { archive(columns, rows); }
};

inline constexpr Size handout_size{.columns = 8, .rows = 12};
/// A board's row count and column count both lie in this range.
inline constexpr Range side_range{1, 32};

class Board {
public:
    Board() = default;
    /// Makes a bare board, on which every cell has the palette's ground.
    explicit Board(Size size, const Palette& palette = {})
        : size_(size),
          palette_(palette),
          cells_(static_cast<std::size_t>(size.columns) * size.rows, palette.ground()) {}
    /// Makes a picture from its cells in reading order, with a palette of just their colours.
    Board(Size size, std::span<const Pigment> cells);

    Size size() const { return size_; }
    const Palette& palette() const { return palette_; }
    Paint operator[](Cell cell) const { return cells_[cell.row * size_.columns + cell.column]; }
    Paint& operator[](Cell cell) { return cells_[cell.row * size_.columns + cell.column]; }
    Pigment pigment(Cell cell) const { return palette_[(*this)[cell]]; }
    /// Returns each cell's pigment, in reading order.
    std::vector<Pigment> pigments() const;

    /// Returns a bare board of this size and palette, which is where a game of this picture starts.
    Board cleared() const { return Board{size_, palette_}; }
    bool is_bare() const;

    auto operator<=>(const Board&) const = default;
    void serialize(auto& archive) { archive(size_, palette_, cells_); }

private:
    Size size_;
    Palette palette_;
    std::vector<Paint> cells_;
};

}  // namespace parlour::paint
