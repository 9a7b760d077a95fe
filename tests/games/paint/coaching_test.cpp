#include "games/paint/solver/analysis.hpp"
#include "support/boards.hpp"
#include "support/testing.hpp"

namespace parlour::testing::paint_tests {
namespace {

using namespace paint;

TEST_CASE("three stars for par, two within 2 moves or 20%, and at most two when assisted") {
    CHECK(grade_by_excess(5, 5) == Grade::Perfect);
    CHECK(grade_by_excess(7, 5) == Grade::Close);
    CHECK(grade_by_excess(8, 5) == Grade::Won);
    CHECK(grade_by_excess(24, 20) == Grade::Close);
    CHECK(grade_by_excess(23, 19) == Grade::Won);
    CHECK(Stars{Grade::Perfect}.count() == 3);
    CHECK(Stars{Grade::Perfect, true}.count() == 2);
    CHECK(Stars{Grade::Won, true}.count() == 1);
}

TEST_CASE("lost moves are claimed only with proof, and only on provable boards") {
    for (const Size size : {Size{3, 3}, Size{13, 12}}) {
        const Board blank{size};
        const Board target = painted(blank, Move{Paint::Red, {.row = 0}});
        const Board spoilt = painted(blank, Move{Paint::Blue, {.row = 1}});
        Analysis analysis;
        analysis.record(blank, solve(blank, target));
        CHECK_FALSE(analysis.moves_lost(blank, spoilt).has_value());
        analysis.record(spoilt, {{{Paint::White, {.row = 1}}, {Paint::Red, {.row = 0}}}, 1});
        CHECK_FALSE(analysis.moves_lost(blank, spoilt).has_value());
        analysis.record(spoilt, solve(spoilt, target));
        analysis.record_rest(blank, *analysis.from(blank));
        CHECK(analysis.moves_lost(blank, spoilt) ==
              (provable(size) ? std::optional{2} : std::nullopt));
        CHECK(analysis.moves_lost(blank, target) ==
              (provable(size) ? std::optional{0} : std::nullopt));
    }
}

TEST_CASE("a hint starts from the last move, and peels one more at each step, with its reason") {
    const std::vector<Move> moves{
        {Paint::Red, {.row = 3}}, {Paint::Blue, {0, 0, Cell{3, 2}}}, {Paint::Green, {.column = 1}}};
    CHECK(hint_text(moves, {}, 0) == "Column 2 is all green, so it can come last.");
    CHECK(hint_text(moves, {}, 1) ==
          "What is left of row 1 and column 1 is all blue, so they can come just before, with cell "
          "(4, 3).");
    CHECK(hint_text(moves, {}, 2) == "Now paint row 4 red. 2 more moves will finish it.");
    CHECK(hint_text(std::span{moves}.last(1), {}, 0) ==
          "Now paint column 2 green. That finishes the picture.");
}

TEST_CASE("a review says why a move lost ground") {
    const std::vector<Move> best{{Paint::Blue, {0, 1}}, {Paint::Red, {.row = 2}}};
    const auto why = [&](const Move& played, std::size_t made = 0) {
        return why_ground_was_lost(played, painted(Board{{4, 4}}, std::span{best}.first(made)),
                                   std::span{best}.subspan(made));
    };
    CHECK(why({Paint::White, {.row = 3}}) == "It changed nothing.");
    CHECK(why({Paint::Green, {.row = 3}}) == "None of that is green in the picture.");
    CHECK(why({Paint::Blue, {.row = 0}}) ==
          "It left out column 2, which the same move could paint.");
    CHECK(why({Paint::Red, {.row = 2}}) ==
          "Row 3 came too soon, since blue column 2 goes under it.");
    CHECK(why({Paint::Red, {.column = 0}}, 1) == "It spoilt 3 cells that were right.");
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
