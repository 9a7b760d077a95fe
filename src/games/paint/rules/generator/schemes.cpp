#include "games/paint/rules/generator/schemes.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace parlour::paint {
namespace {

using enum Paint;

// Blue never meets purple, nor red green, and yellow never carries a pattern on white.
constexpr std::array white_schemes{
    Scheme{White, Blue, Orange, Yellow},  Scheme{White, Blue, Orange, Red},
    Scheme{White, Blue, Red, Yellow},     Scheme{White, Blue, Green, Yellow},
    Scheme{White, Blue, Red, Orange},     Scheme{White, Red, Blue, Yellow},
    Scheme{White, Red, Orange, Yellow},   Scheme{White, Red, Orange, Blue},
    Scheme{White, Green, Orange, Yellow}, Scheme{White, Green, Blue, Yellow},
    Scheme{White, Red, Blue, Orange},     Scheme{White, Purple, Orange, Yellow},
    Scheme{White, Green, Blue, Orange},   Scheme{White, Orange, Blue, Red},
};

constexpr std::array coloured_schemes{
    Scheme{Blue, White, Orange, Red},      Scheme{Blue, Yellow, Red, White},
    Scheme{Blue, Yellow, Green, White},    Scheme{Blue, Orange, White, Yellow},
    Scheme{Red, White, Blue, Yellow},      Scheme{Red, Yellow, Orange, White},
    Scheme{Green, White, Yellow, Orange},  Scheme{Green, Yellow, Blue, White},
    Scheme{Purple, Yellow, Orange, White}, Scheme{Purple, White, Yellow, Orange},
    Scheme{Yellow, Blue, Red, White},      Scheme{Yellow, Red, Orange, Blue},
    Scheme{Yellow, Green, Blue, White},    Scheme{Yellow, Purple, Orange, White},
};

/// A coloured ground takes eight moves, and some must be left for the pattern.
constexpr int least_par_for_colour = 12;

bool is_faint_edge(Paint one, Paint other) {
    constexpr std::array faint{std::pair{Yellow, White}, std::pair{Blue, Green}};
    return std::ranges::any_of(faint, [&](const auto& pair) {
        return pair == std::pair{one, other} || pair == std::pair{other, one};
    });
}

}  // namespace

Scheme pick_scheme(Random& random, int par) {
    const bool coloured = par >= least_par_for_colour && random.between(0, 1) == 0;
    return coloured ? random.pick(coloured_schemes) : random.pick(white_schemes);
}

bool is_well_coloured(const Board& picture) {
    std::array<int, most_paints> areas{};
    int edges = 0;
    int faint_edges = 0;
    for (const Cell cell : picture.size().cells()) {
        if (picture[cell] != White) ++areas[index_of(picture[cell])];
        for (const Cell next : {Cell{cell.row + 1, cell.column}, Cell{cell.row, cell.column + 1}}) {
            if (!picture.size().contains(next) || picture[next] == picture[cell]) continue;
            ++edges;
            if (is_faint_edge(picture[cell], picture[next])) ++faint_edges;
        }
    }
    const auto colours = std::ranges::count_if(areas, [](int area) { return area > 0; });
    const int cells = picture.size().rows * picture.size().columns;
    return colours >= 2 && 4 * std::ranges::max(areas) <= 3 * cells && 3 * faint_edges <= edges;
}

}  // namespace parlour::paint
