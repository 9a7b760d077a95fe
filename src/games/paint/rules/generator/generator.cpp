#include "games/paint/rules/generator/generator.hpp"

#include <algorithm>
#include <array>
#include <tuple>
#include <vector>

#include "games/paint/rules/generator/patterns.hpp"
#include "games/paint/rules/generator/schemes.hpp"

namespace parlour::paint {
namespace {

constexpr int families_tried = 12;
/// Staying with one family stops the families that hit a par easily from crowding out the rest.
constexpr int tries_per_family = 60;

/// Only par is taken from the solver. Anything more would tie the puzzles to how it searches.
std::optional<int> exact_par(const Board& picture, const SolverControl& control) {
    // An easy picture may be solved before the solver ever calls `should_stop`.
    if (control.should_stop()) return std::nullopt;
    const Solution solution = solve(Board{picture.size()}, picture, control);
    if (!solution.proven()) return std::nullopt;
    return solution.length();
}

/// Paints the first `count` cells, from the centre outwards, of a pattern of diamonds. The whole
/// pattern's par is above `par_range`.
Board uncovered_diamonds(int count) {
    constexpr std::array rings{Paint::Red, Paint::Yellow, Paint::Blue, Paint::Orange};
    const auto ring_of = [](Cell cell) {
        return from_middle(cell.row, handout_size.rows) +
               from_middle(cell.column, handout_size.columns);
    };
    std::vector<Cell> cells = handout_size.cells();
    std::ranges::sort(cells, {},
                      [&](Cell cell) { return std::tuple{ring_of(cell), cell.row, cell.column}; });
    cells.resize(count);
    Board picture{handout_size};
    for (const Cell cell : cells) picture[cell] = rings[ring_of(cell) % rings.size()];
    return picture;
}

}  // namespace

std::optional<Board> generate(Random random, int par, const SolverControl& control) {
    std::vector<Family> suited = pattern_families();
    std::erase_if(suited, [&](const Family& family) { return !family.pars.contains(par); });
    for (int round = 0; round < families_tried && !suited.empty(); ++round) {
        const Family family = random.pick(suited);
        for (int trial = 0; trial < tries_per_family; ++trial) {
            const Scheme scheme = pick_scheme(random, par);
            Board picture = family.draw(random, scheme, par);
            if (!is_well_coloured(picture)) continue;
            const std::optional<int> found = exact_par(picture, control);
            if (!found) return std::nullopt;
            if (*found == par) return picture;
        }
    }
    return last_resort(par, control);
}

std::optional<Board> last_resort(int par, const SolverControl& control) {
    // One more cell adds at most one move, so where the par first reaches `par` it equals it.
    int too_few = 0;
    int enough = handout_size.rows * handout_size.columns;
    while (enough - too_few > 1) {
        const int count = (too_few + enough) / 2;
        const std::optional<int> found = exact_par(uncovered_diamonds(count), control);
        if (!found) return std::nullopt;
        (*found < par ? too_few : enough) = count;
    }
    return uncovered_diamonds(enough);
}

}  // namespace parlour::paint
