#include <algorithm>
#include <atomic>

#include "engine/session.hpp"
#include "games/paint/files/picture.hpp"
#include "games/paint/solver/annealer.hpp"
#include "games/paint/solver/bounds.hpp"
#include "games/paint/solver/descent.hpp"
#include "games/paint/solver/relaxation.hpp"
#include "games/paint/solver/solver.hpp"
#include "games/paint/solver/tiling.hpp"
#include "support/boards.hpp"
#include "support/positions.hpp"
#include "support/testing.hpp"

namespace parlour::testing::paint_tests {
namespace {

using namespace paint;

/// Replays through the game's own rules.
bool solves(const std::vector<Move>& moves, const Board& start, const Board& target) {
    const Puzzle puzzle{target.size(), target};
    Result<Board> board = start;
    for (const Move& move : moves) {
        if (board) board = Rules::apply(puzzle, *board, move);
    }
    return board && Rules::outcome(puzzle, *board) == Outcome::Won;
}

/// Breadth-first search forwards over every legal move in the last `paints` paints, with none of
/// the solver's reasoning. A board is a number with two bits a cell; the result is indexed by it.
std::vector<std::int8_t> distances_from(unsigned start, Size size, int paints) {
    const std::vector<Cell> cells = size.cells();
    std::vector<unsigned> masks;
    for (int row = -1; row < size.rows; ++row) {
        for (int column = -1; column < size.columns; ++column) {
            unsigned lines = 0;
            for (std::size_t at = 0; at < cells.size(); ++at) {
                if (cells[at].row == row || cells[at].column == column) lines |= 3U << 2 * at;
            }
            masks.push_back(lines);
            for (std::size_t at = 0; at < cells.size(); ++at) masks.push_back(lines | 3U << 2 * at);
        }
    }
    std::ranges::sort(masks);
    masks.erase(std::ranges::unique(masks).begin(), masks.end());

    std::vector<std::int8_t> distances(std::size_t{1} << 2 * cells.size(), -1);
    std::vector<unsigned> queue{start};
    distances[start] = 0;
    for (std::size_t head = 0; head < queue.size(); ++head) {
        const unsigned board = queue[head];
        for (const unsigned mask : masks) {
            for (int paint = 0; paint < paints; ++paint) {
                const unsigned next = (board & ~mask) | (0x55555555U * paint & mask);
                if (distances[next] >= 0) continue;
                distances[next] = static_cast<std::int8_t>(distances[board] + 1);
                queue.push_back(next);
            }
        }
    }
    return distances;
}

unsigned number_of(const Board& board) {
    unsigned number = 0;
    int shift = 0;
    for (const Cell cell : board.size().cells()) {
        number |= static_cast<unsigned>(index_of(Paint::White) - index_of(board[cell])) << shift;
        shift += 2;
    }
    return number;
}

SolverControl stop_after(std::atomic<int>& questions) {
    return {.should_stop = [&questions] { return --questions < 0; }};
}

TEST_CASE("par equals brute force on small boards, from white and from part-painted starts") {
    Random random{21};
    for (const auto& [size, paints] : {std::pair{Size{3, 3}, 3},
                                       {Size{2, 4}, 4},
                                       {Size{4, 3}, 2},
                                       {Size{6, 1}, 4},
                                       {Size{2, 6}, 2}}) {
        for (const Board& start : {Board{size}, random_board(random, size, paints)}) {
            const auto distances = distances_from(number_of(start), size, paints);
            for (int trial = 0; trial < 150; ++trial) {
                const Board target = random_board(random, size, paints);
                const Solution solution = solve(start, target);
                INFO(picture::to_text_grid(start), "to\n", picture::to_text_grid(target));
                CHECK(solution.proven());
                CHECK(solution.length() == distances[number_of(target)]);
                CHECK(solves(solution.moves, start, target));
            }
        }
    }
}

TEST_CASE("the reference boards and the handout's targets are proven at their listed pars" *
          needs_shared()) {
    int boards = 0;
    std::int64_t nodes = 0;
    for (const std::string folder : {"data/paint/", "data/handout-targets/"}) {
        for (const auto& row : table(shared(folder + "par.tsv"))) {
            const Board target = board_of(contents(shared(folder + row[0])));
            const Solution solution = solve(Board{target.size()}, target);
            CAPTURE(row[0]);
            CHECK(solution.proven());
            CHECK(solution.length() == std::stoi(row[1]));
            CHECK(solves(solution.moves, Board{target.size()}, target));
            ++boards;
            if (folder == "data/paint/") nodes += solution.nodes;
        }
    }
    CHECK(boards == 73);
    // Ties go by the order of finding, so this is the same with any standard library.
    CHECK(nodes == 70'691);
}

TEST_CASE("on fresh boards, no bound passes par and annealing never beats it") {
    Random random{22};
    for (int trial = 0; trial < 60; ++trial) {
        const int lines = trial < 6 ? 20 : random.between(6, 14);
        const int rows = random.between(1, lines - 1);
        const Size size{lines - rows, rows};
        const Problem problem{random_board(random, size, random.between(1, 3)),
                              random_board(random, size, random.between(2, 7))};
        const Solution solution = solve(problem.start, problem.target);
        INFO(picture::to_text_grid(problem.start), "to\n", picture::to_text_grid(problem.target));
        REQUIRE(solution.proven());
        CHECK(solves(solution.moves, problem.start, problem.target));
        CHECK(bound_by_counting(problem) <= solution.length());

        const Annealer annealer{problem};
        const auto annealed = moves_of(
            annealer.anneal(annealer.greedy(random, 5), random, 20'000, [] { return false; }),
            problem);
        CHECK(solves(annealed, problem.start, problem.target));
        CHECK(std::ssize(annealed) >= solution.length());
        if (solution.length() > 0)
            CHECK(solve(painted(problem.start, solution.moves[0]), problem.target).length() ==
                  solution.length() - 1);
    }
}

TEST_CASE("busy symmetric boards, whose bounds are weak, are proven") {
    Random random{25};
    for (int trial = 0; trial < 30; ++trial) {
        const Board tile = random_board(random, {random.between(2, 4), random.between(3, 6)},
                                        random.between(2, 7));
        Board target{handout_size};
        for (const Cell cell : handout_size.cells())
            target[cell] = tile[{cell.row % tile.size().rows, cell.column % tile.size().columns}];
        std::atomic<int> questions = 2000;
        CHECK(solve(Board{handout_size}, target, stop_after(questions)).proven());
    }
}

TEST_CASE("the table at face value never passes brute force, and mostly meets it") {
    Random random{26};
    int boards = 0;
    int met = 0;
    for (const auto& [size, paints] :
         {std::pair{Size{3, 3}, 3}, {Size{2, 4}, 4}, {Size{4, 3}, 2}}) {
        const Board start = random_board(random, size, paints);
        const auto distances = distances_from(number_of(start), size, paints);
        for (int trial = 0; trial < 300; ++trial, ++boards) {
            const Board target = random_board(random, size, paints);
            const int bound = costs_at_face_value(Lattice{{start, target}}).back();
            CHECK(bound <= distances[number_of(target)]);
            met += bound == distances[number_of(target)] ? 1 : 0;
        }
    }
    CHECK(2 * met > boards);
}

TEST_CASE("the table at face value never passes the par of a game in progress") {
    Random random{27};
    for (int trial = 0; trial < 300; ++trial) {
        const Problem position =
            random_position(random, {random.between(2, 6), random.between(2, 6)});
        const Solution solution = solve(position.start, position.target);
        // So short a search has not used that table.
        if (solution.nodes >= 6000) continue;
        INFO(picture::to_text_grid(position.start), "to\n", picture::to_text_grid(position.target));
        CHECK(costs_at_face_value(Lattice{position}).back() <= solution.length());
    }
}

TEST_CASE("a descent alone, and the test for a shorter game, agree with brute force") {
    Random random{31};
    for (const auto& [size, paints] :
         {std::pair{Size{3, 3}, 3}, {Size{2, 4}, 4}, {Size{4, 3}, 2}}) {
        for (const Board& start : {Board{size}, random_board(random, size, paints)}) {
            const auto distances = distances_from(number_of(start), size, paints);
            for (int trial = 0; trial < 100; ++trial) {
                const Board target = random_board(random, size, paints);
                const int par = static_cast<unsigned char>(distances[number_of(target)]);
                INFO(picture::to_text_grid(start), "to\n", picture::to_text_grid(target));
                const Lattice lattice{{start, target}};
                Descent descent{lattice, costs_at_face_value(lattice)};
                CHECK(descent.run(par + 1, 1'000'000, [] { return false; }));
                CHECK(descent.lower_bound() == par);
                if (start != Board{size}) continue;
                CHECK(can_be_painted_in_fewer(target, par + 1, {}));
                CHECK_FALSE(can_be_painted_in_fewer(target, par, {}));
            }
        }
    }
}

TEST_CASE("part-painted stripes are proven by a short search" * needs_shared()) {
    const Solution solution = solve(board_of(contents(shared("data/as-saved/stripes-start.txt"))),
                                    board_of(contents(shared("data/as-saved/stripes-target.txt"))));
    CHECK(solution.proven());
    CHECK(solution.length() == 66);
    CHECK(solution.nodes < 50'000);
}

/// Tries every order and paint of the lines. A set has a bit for each row, then for each column.
int fewest_single_cells_slowly(const Problem& tile) {
    const int rows = tile.size().rows;
    const std::vector<Cell> cells = tile.size().cells();
    std::vector<int> fewest(std::size_t{1} << (rows + tile.size().columns));
    for (unsigned set = 0; set < fewest.size(); ++set) {
        const auto count = [&](const auto& counts) {
            return static_cast<int>(std::ranges::count_if(cells, [&](Cell cell) {
                return (set >> cell.row & set >> (rows + cell.column) & 1) != 0 && counts(cell);
            }));
        };
        fewest[set] = count([&](Cell cell) { return tile.start[cell] != tile.target[cell]; });
        for_each_bit(set, [&](int line) {
            for (const ClassicPaint& paint : classic_paints) {
                const int wrong = count([&](Cell cell) {
                    return (cell.row == line || rows + cell.column == line) &&
                           tile.target[cell] != paint.paint;
                });
                fewest[set] = std::min(fewest[set], wrong + fewest[set ^ 1U << line]);
            }
        });
    }
    return fewest.back();
}

TEST_CASE("a tile's fewest single cells are those that a plain search finds") {
    Random random{28};
    for (const Size size : {Size{1, 1}, {3, 8}, {4, 7}, {5, 5}, {9, 3}, {10, 2}}) {
        for (int trial = 0; trial < 3; ++trial) {
            const Problem tile = random_position(random, size);
            CHECK(fewest_single_cells(tile) == fewest_single_cells_slowly(tile));
        }
    }
    // As many as there can be: no line has more than three cells of a paint.
    Problem full{Board{{16, 8}}, Board{{16, 8}}};
    for (const Cell cell : full.size().cells())
        full.target[cell] = static_cast<Paint>((cell.row + cell.column) % 6);
    CHECK(Range{128 - 8 * 3 - 16 * 2, 128 - 16 * 2}.contains(fewest_single_cells(full)));
}

TEST_CASE("the bound of several tiles never passes par, and never falls") {
    Random random{29};
    for (int trial = 0; trial < 40; ++trial) {
        const Problem position =
            random_position(random, trial % 8 == 0 ? Size{17, 2} : Size{5, 10});
        Tiling tiling{position};
        std::vector<int> bounds(6);
        std::ranges::generate(bounds, [&] { return tiling.improve(random); });
        CHECK(std::ranges::is_sorted(bounds));
        CHECK(bounds.back() <= solve(position.start, position.target).length());
    }
}

TEST_CASE("a sprite's bound comes within a fifth of its best known" * needs_shared()) {
    const Board fish = picture::read_board(contents(shared("data/sprites/fish.png"))).value();
    std::atomic<int> questions = 300;
    SolverControl control = stop_after(questions);
    control.parallel = false;
    const Solution solution = solve(Board{fish.size()}, fish, control);
    CHECK(5 * solution.lower_bound >= 4 * solution.length());
    CHECK(solution.lower_bound <= solution.length());
}

TEST_CASE("a large board gets a solution as good as the game that made it, and an honest bound") {
    Random random{23};
    const Size size{32, 32};
    Board target{size};
    constexpr int made_in = 25;
    for (int move = 0; move < made_in; ++move) {
        target = painted(target, Move{random.pick(classic_paints).paint,
                                      {random.between(0, 31), random.between(0, 31),
                                       random.pick(size.cells())}});
    }
    std::atomic<int> questions = 60;
    const Solution solution = solve(Board{size}, target, stop_after(questions));
    CHECK(solves(solution.moves, Board{size}, target));
    CHECK(solution.length() <= made_in);
    CHECK(solution.lower_bound >= classic_count);
    CHECK(solution.lower_bound <= solution.length());
}

TEST_CASE("a board of 24 lines is proven, at no less than the par of a part") {
    Random random{30};
    const Problem whole{Board{{12, 12}}, random_board(random, {12, 12}, 3)};
    REQUIRE(Lattice::blocks(whole) == Lattice::most_blocks);
    std::atomic<int> questions = 5000;
    const Solution solution = solve(whole.start, whole.target, stop_after(questions));
    CHECK(solution.proven());
    CHECK(solves(solution.moves, whole.start, whole.target));
    const Problem part = hard_part(whole, Lattice::few_blocks, random);
    CHECK(solve(part.start, part.target).length() <= solution.length());
}

TEST_CASE("a large board whose lines repeat is proven") {
    Board stripes{{32, 32}};
    for (int line = 0; line < 32; line += 2)
        stripes = painted(stripes, Move{Paint::Red, {line, line}});
    CHECK(solve(Board{{32, 32}}, stripes).length() == 16);
}

TEST_CASE(
    "a solver stopped at any point gives a true solution and bound, and reports its progress") {
    Random random{24};
    const Board target = random_board(random, {7, 8});
    const Board start{target.size()};
    const int par = solve(start, target).length();
    for (int allowed = 0; allowed < 4; ++allowed) {
        std::atomic<int> questions = allowed;
        SolverControl control = stop_after(questions);
        int reported = 0;
        control.on_progress = [&](const Solution& best) { reported = best.length(); };
        const Solution solution = solve(start, target, control);
        CHECK(solves(solution.moves, start, target));
        CHECK(Range{solution.lower_bound, solution.length()}.contains(par));
        CHECK(reported == solution.length());
        if (allowed == 0) CHECK_FALSE(solution.proven());
    }
}

}  // namespace
}  // namespace parlour::testing::paint_tests
