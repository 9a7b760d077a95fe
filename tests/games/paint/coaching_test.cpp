#include "games/paint/solver/analysis.hpp"
#include "support/boards.hpp"
#include "support/testing.hpp"

namespace parlour::testing::paint_tests {
namespace {

using namespace paint;

TEST_CASE("three stars for par, two within 2 moves or 20%, and at most two when assisted") {
    CHECK(grade(5, 5) == Grade::Perfect);
    CHECK(grade(7, 5) == Grade::Close);
    CHECK(grade(8, 5) == Grade::Won);
    CHECK(grade(24, 20) == Grade::Close);
    CHECK(grade(23, 19) == Grade::Won);
    CHECK(Stars{Grade::Perfect}.count() == 3);
    CHECK(Stars{Grade::Perfect, true}.count() == 2);
    CHECK(Stars{Grade::Won, true}.count() == 1);
}

TEST_CASE("lost strokes are claimed only with proof, and only on provable boards") {
    for (const Size size : {Size{3, 3}, Size{13, 12}}) {
        const Board blank{size};
        const Board target = painted(blank, Move{Paint::Red, {.row = 0}});
        const Board spoilt = painted(blank, Move{Paint::Blue, {.row = 1}});
        Analysis analysis;
        analysis.record(blank, solve(blank, target));
        CHECK_FALSE(analysis.strokes_lost(blank, spoilt).has_value());
        analysis.record(spoilt, {{{Paint::White, {.row = 1}}, {Paint::Red, {.row = 0}}}, 1});
        CHECK_FALSE(analysis.strokes_lost(blank, spoilt).has_value());
        analysis.record(spoilt, solve(spoilt, target));
        analysis.record_rest(blank, *analysis.from(blank));
        CHECK(analysis.strokes_lost(blank, spoilt) ==
              (provable(size) ? std::optional{2} : std::nullopt));
        CHECK(analysis.strokes_lost(blank, target) ==
              (provable(size) ? std::optional{0} : std::nullopt));
    }
}

TEST_CASE("a hint gives the colour, the lines and the move, each with its reason") {
    const std::vector<Move> moves{
        {Paint::Red, {.row = 3}}, {Paint::Blue, {0, 0, Cell{3, 2}}}, {Paint::Green, {.column = 1}}};
    const auto hint = [&](std::size_t played, HintStep step) {
        return hint_text(std::span{moves}.subspan(played), Board{{4, 4}}, step);
    };
    CHECK(hint(0, HintStep::Colour) ==
          "Use red. The board shows the target, with the 2 later moves hatched out. That leaves 1 "
          "cell for this move.");
    CHECK(
        hint(0, HintStep::Lines) ==
        "Select row 4: all that shows of it is red, and later moves paint over the other 3 cells.");
    CHECK(hint(0, HintStep::WholeMove) ==
          "Paint row 4 red: after that, 2 more moves will finish it.");
    CHECK(hint(1, HintStep::Lines) ==
          "Select row 1 and column 1 together: all that shows of them is blue, and later moves "
          "paint over the other cell.");
    CHECK_HAS(hint(1, HintStep::WholeMove), "cell (4, 3) blue: the cell costs nothing extra");
    CHECK(hint(2, HintStep::Colour) ==
          "Use green. The board shows the target: one move will do, for its last 4 cells.");
    CHECK(hint(2, HintStep::Lines) == "Select column 2: all 4 cells end up green.");
}

TEST_CASE("what hints say of a solver's moves is true: cells stay put, and every line is needed") {
    Random random{31};
    for (int trial = 0; trial < 60; ++trial) {
        const Board start = random_board(random, {5, 6}, 2);
        const Board target = random_board(random, {5, 6}, random.between(2, 5));
        const std::vector<Move> moves = solve(start, target).moves;
        for (std::size_t index = 0; index < moves.size(); ++index) {
            if (const auto cell = moves[index].where.cell) {
                CHECK(target[*cell] == moves[index].paint);
                for (const Move& later : std::span{moves}.subspan(index + 1))
                    CHECK_FALSE(later.where.covers(*cell));
            }
            std::vector<Move> without = moves;
            without[index].where.row.reset();
            CHECK((painted(start, without) == target) == !moves[index].where.row);
        }
    }
}

}  // namespace
}  // namespace parlour::testing::paint_tests
