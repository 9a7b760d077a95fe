#include "games/paint/solver/tiling.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "games/paint/solver/lattice.hpp"

namespace parlour::paint {
namespace {

constexpr Size largest_tile{.columns = 16, .rows = 8};
constexpr int row_sets = 1 << largest_tile.rows;

/// This holds a count for each set of the first four rows.
using Bytes = std::uint8_t __attribute__((vector_size(16)));
/// This holds a count for each set of rows.
using ByRows = std::array<Bytes, row_sets / sizeof(Bytes)>;

Bytes fewer(Bytes one, Bytes two) { return one < two ? one : two; }

/// For each set that has a given one of the first four rows, returns the count of that set without
/// the row. `Word` is twice as many bytes as the row's bit is worth. Shifts are quicker than
/// shuffles.
template <class Word>
Bytes without_row(Bytes counts) {
    using Words [[gnu::vector_size(sizeof(Bytes))]] = Word;
    constexpr int half = 4 * sizeof(Word);
    // The other places get a count that is too high to matter.
    constexpr auto filler = static_cast<Word>(0xC0C0C0C0C0C0C0C0 >> (64 - half));
    return std::bit_cast<Bytes>(std::bit_cast<Words>(counts) << half | filler);
}

/// Lets each set of rows start by peeling any of them. A row's cost does not depend on the others.
void peel_rows(ByRows& finish, const std::array<std::uint8_t, largest_tile.rows>& costs) {
    for (Bytes& counts : finish) {
        counts = fewer(counts, without_row<std::uint16_t>(counts) + costs[0]);
        counts = fewer(counts, without_row<std::uint32_t>(counts) + costs[1]);
        counts = fewer(counts, without_row<std::uint64_t>(counts) + costs[2]);
        counts = fewer(counts, __builtin_shufflevector(counts, counts, 0, 1, 2, 3, 4, 5, 6, 7, 0, 1,
                                                       2, 3, 4, 5, 6, 7) +
                                   costs[3]);
    }
    for (std::size_t row = 4, bit = 1; row < costs.size(); ++row, bit *= 2) {
        for (std::size_t set = bit; set < finish.size(); set = (set + 1) | bit)
            finish[set] = fewer(finish[set], finish[set - bit] + costs[row]);
    }
}

std::uint8_t off_colour(PaintCounts line) {
    return static_cast<std::uint8_t>(line.sum() - line.most());
}

/// Assigns lines to bands in rotation, since neighbours are alike, and a tile of unlike lines is
/// harder.
std::vector<std::vector<int>> split_into_bands(int lines, int most) {
    std::vector<std::vector<int>> bands((lines + most - 1) / most);
    for (int line = 0; line < lines; ++line) bands[line % bands.size()].push_back(line);
    return bands;
}

}  // namespace

int fewest_single_cells(const Problem& tile) {
    const Size size = tile.size();
    const auto one_at = [&](Cell cell) { return PaintCounts::one(index_of(tile.target[cell])); };
    std::vector<ByRows> peeled(size.columns);
    std::vector<ByRows> changed(size.columns);
    for (int column = 0; column < size.columns; ++column) {
        for (int set = 0; set < row_sets; ++set) {
            PaintCounts line;
            for_each_bit(set & ((1U << size.rows) - 1), [&](int row) {
                line = line + one_at({row, column});
                if (tile.start[{row, column}] != tile.target[{row, column}])
                    ++changed[column][set / 16][set % 16];
            });
            peeled[column][set / 16][set % 16] = off_colour(line);
        }
    }

    // This counts a row's paints in the first eight columns of a set, and in the others.
    std::array<std::array<std::array<PaintCounts, 256>, 2>, largest_tile.rows> in_row{};
    for (const Cell cell : size.cells()) {
        for (unsigned set = 0; set < 256; ++set) {
            PaintCounts& line = in_row[cell.row][cell.column / 8][set];
            if ((set >> cell.column % 8 & 1) != 0) line = line + one_at(cell);
        }
    }

    std::vector<ByRows> finishes(std::size_t{1} << size.columns);
    ByRows by_cells{};
    for (std::uint32_t set = 1; set < finishes.size(); ++set) {
        for_each_bit(set ^ (set - 1), [&](int column) {
            for (std::size_t at = 0; at < by_cells.size(); ++at)
                by_cells[at] +=
                    (set >> column & 1) != 0 ? changed[column][at] : -changed[column][at];
        });
        ByRows finish = by_cells;
        for_each_bit(set, [&](int column) {
            const ByRows& rest = finishes[set ^ 1U << column];
            for (std::size_t at = 0; at < finish.size(); ++at)
                finish[at] = fewer(finish[at], rest[at] + peeled[column][at]);
        });
        std::array<std::uint8_t, largest_tile.rows> costs{};
        std::ranges::transform(in_row, costs.begin(), [&](const auto& halves) {
            return off_colour(halves[0][set % 256] + halves[1][set / 256]);
        });
        peel_rows(finish, costs);
        finishes[set] = finish;
    }
    return finishes.back().back()[sizeof(Bytes) - 1];
}

Tiling::Tiling(Problem problem)
    : problem_(std::move(problem)),
      rows_(split_into_bands(problem_.size().rows, largest_tile.rows)),
      columns_(split_into_bands(problem_.size().columns, largest_tile.columns)) {}

int Tiling::count(const Bands& rows, const Bands& columns) const {
    int total = 0;
    for (const std::vector<int>& its_rows : rows) {
        for (const std::vector<int>& its_columns : columns)
            total += fewest_single_cells(part_of(problem_, its_rows, its_columns));
    }
    return total;
}

int Tiling::improve(Random& random) {
    Bands rows = rows_;
    Bands columns = columns_;
    Bands& mixed =
        columns.size() > 1 && (rows.size() == 1 || random.between(0, 1) == 0) ? columns : rows;
    if (bound_ && mixed.size() == 1) return *bound_;
    if (bound_) {
        random.shuffle(mixed);
        random.shuffle(mixed[0]);
        random.shuffle(mixed[1]);
        std::swap(mixed[0].front(), mixed[1].front());
    }
    if (const int total = count(rows, columns); total >= bound_) {
        bound_ = total;
        rows_ = std::move(rows);
        columns_ = std::move(columns);
    }
    return *bound_;
}

}  // namespace parlour::paint
