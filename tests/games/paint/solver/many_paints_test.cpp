#include <algorithm>

#include <bit>
#include <set>
#include "games/paint/solver/relaxation.hpp"
#include "games/paint/solver/solver.hpp"
#include "support/positions.hpp"
#include "support/testing.hpp"

namespace parlour::testing::paint_tests {
namespace {

using namespace paint;

/// Breadth-first search backwards over every legal move, with none of the solver's reasoning. A
/// state is the set of cells that no later move covers. A move may come just before if those that
/// it covers all end in one paint, and the game may begin where all of them are already right.
int fewest_moves_slowly(const Problem& problem) {
    const std::vector<Cell> cells = problem.size().cells();
    const auto set_of = [&](const auto& holds) {
        unsigned set = 0;
        for (std::size_t at = 0; at < cells.size(); ++at) set |= (holds(cells[at]) ? 1U : 0U) << at;
        return set;
    };
    std::vector<unsigned> same_paint(cells.size());
    std::ranges::transform(cells, same_paint.begin(), [&](Cell one) {
        return set_of([&](Cell two) { return problem.target[one] == problem.target[two]; });
    });
    std::vector<unsigned> selections;
    for (int row = -1; row < problem.size().rows; ++row) {
        for (int column = -1; column < problem.size().columns; ++column) {
            selections.push_back(
                set_of([&](Cell cell) { return cell.row == row || cell.column == column; }));
            for (const Cell single : cells)
                selections.push_back(set_of([&](Cell cell) {
                    return cell.row == row || cell.column == column || cell == single;
                }));
        }
    }
    const unsigned wrong =
        set_of([&](Cell cell) { return problem.start[cell] != problem.target[cell]; });

    std::vector<int> distances(std::size_t{1} << cells.size(), -1);
    std::vector<unsigned> queue{(1U << cells.size()) - 1};
    distances.back() = 0;
    for (std::size_t head = 0;; ++head) {
        const unsigned open = queue.at(head);
        if ((open & wrong) == 0) return distances[open];
        for (const unsigned selection : selections) {
            const unsigned covered = open & selection;
            if (covered == 0 || (covered & ~same_paint[std::countr_zero(covered)]) != 0 ||
                distances[open ^ covered] >= 0)
                continue;
            distances[open ^ covered] = distances[open] + 1;
            queue.push_back(open ^ covered);
        }
    }
}

TEST_CASE("par equals brute force with up to 16 paints, from bare and from part-painted starts") {
    Random random{31};
    std::size_t most_used = 0;
    for (int trial = 0; trial < 300; ++trial) {
        const Size size = random.pick(std::array{Size{4, 4}, Size{3, 5}, Size{5, 3}, Size{7, 2}});
        const Palette palette =
            palette_of(trial % 2 == 0 ? most_paints : random.between(8, most_paints));
        Problem problem = random_position(random, size, palette);
        if (trial % 3 == 0) problem.start = problem.target.cleared();
        if (trial % 30 == 0) {
            for (const Cell cell : size.cells())
                problem.target[cell] = paint_at(cell.row * size.columns + cell.column);
        }
        // Lines on top make the order of the moves matter.
        for (int lines = trial % 5; lines > 0; --lines) {
            const Cell cross = random.pick(size.cells());
            problem.target = painted(
                problem.target,
                {paint_at(random.between(0, palette.size() - 1)),
                 lines % 2 == 0 ? Selection{.row = cross.row} : Selection{.column = cross.column}});
        }
        const Solution solution = solve(problem.start, problem.target);
        INFO(picture::to_text_grid(problem.start), "to\n", picture::to_text_grid(problem.target));
        CHECK(solution.proven());
        const int fewest = fewest_moves_slowly(problem);
        CHECK(solution.length() == fewest);
        CHECK(costs_at_face_value(Lattice{problem}).back() <= fewest);
        CHECK(painted(problem.start, solution.moves) == problem.target);
        const std::vector<Pigment> used = problem.target.pigments();
        most_used = std::max(most_used, std::set(used.begin(), used.end()).size());
    }
    CHECK(most_used == most_paints);
}

TEST_CASE("par is the same whichever wells the paints are in") {
    Random random{32};
    for (int trial = 0; trial < 40; ++trial) {
        const Problem few = random_position(random, {random.between(4, 8), random.between(4, 8)});
        Problem spread{Board{few.size(), palette_of(most_paints)},
                       Board{few.size(), palette_of(most_paints)}};
        for (const Cell cell : few.size().cells()) {
            spread.start[cell] = paint_at(2 * index_of(few.start[cell]) + 3);
            spread.target[cell] = paint_at(2 * index_of(few.target[cell]) + 3);
        }
        CHECK(costs_at_face_value(Lattice{spread}).back() ==
              costs_at_face_value(Lattice{few}).back());
        CHECK(solve(spread.start, spread.target).length() == solve(few.start, few.target).length());
    }
}

TEST_CASE("a counted effort ends by itself, with the answer that a browser gets") {
    Board noise{{20, 20}};
    for (const auto [row, column] : noise.size().cells()) {
        constexpr std::array paints{Paint::Red,    Paint::Green,  Paint::Blue,
                                    Paint::Yellow, Paint::Orange, Paint::Purple};
        noise[{row, column}] =
            paints.at((row * row * 7 + column * column * column + row * column) % 6);
    }
    const Solution counted =
        solve(noise.cleared(), noise, {.parallel = false, .effort = Effort::Fair});
    CHECK(painted(noise.cleared(), counted.moves) == noise);
    CHECK(counted.lower_bound == 94);
    CHECK(counted.length() == 111);
}

}  // namespace
}  // namespace parlour::testing::paint_tests
