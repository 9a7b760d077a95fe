#include "games/paint/rules/rules.hpp"
#include "engine/session.hpp"
#include "support/boards.hpp"
#include "support/testing.hpp"

namespace parlour::testing::paint_tests {
namespace {

using namespace paint;

TEST_CASE("a move paints a row, a column and a cell together") {
    Session<Rules> game{{.size = {4, 3}}};
    CHECK(game.state() == board_of("WWWW\nWWWW\nWWWW"));
    REQUIRE(game.play({Paint::Red, {0, 1, Cell{2, 3}}}).has_value());
    REQUIRE(game.play({Paint::Blue, {.row = 1}}).has_value());
    CHECK(game.state() == board_of("RRRR\nBBBB\nWRWR"));
    CHECK(game.moves().size() == 2);
    CHECK(describe(game.moves()[0].where) == "row 1, column 2 and cell (3, 4)");
}

TEST_CASE("a move on nothing, or off the board, is refused and not counted") {
    Session<Rules> game{Puzzle{}};
    CHECK(game.state().size() == Size{8, 12});
    CHECK_HAS(error_of(game.play({Paint::Red, {}})), "Select");
    for (const Selection& where :
         {Selection{.row = 12}, Selection{.column = 8}, Selection{.cell = Cell{-1, 0}}}) {
        CHECK_HAS(error_of(game.play({Paint::Red, where})), "off the board");
    }
    CHECK(game.moves().empty());
}

TEST_CASE("a selection holds one of each part, and a second click drops it") {
    Selection selection;
    selection.toggle({.row = 1});
    selection.toggle({.column = 2});
    selection.toggle({.cell = Cell{3, 3}});
    selection.toggle({.row = 5});
    CHECK(selection == Selection{5, 2, Cell{3, 3}});
    selection.toggle({.column = 2});
    CHECK(selection == Selection{.row = 5, .cell = Cell{3, 3}});
}

TEST_CASE("only a perfect match wins, and free colouring never ends") {
    Session<Rules> game{{{2, 2}, board_of("RR\nWR")}};
    game.play({Paint::Red, {.row = 0}});
    CHECK(game.playing());
    game.play({Paint::Red, {.column = 1}});
    CHECK(game.outcome() == Outcome::Won);
    CHECK_HAS(error_of(game.play({Paint::Blue, {.row = 0}})), "over");
    CHECK(Session<Rules>{Puzzle{}}.playing());
}

TEST_CASE("a session undoes and redoes") {
    Session<Rules> game{{.size = {2, 1}}};
    game.play({Paint::Red, {.column = 0}});
    game.play({Paint::Blue, {.column = 1}});
    game.undo();
    CHECK(game.state() == board_of("RW"));
    game.redo();
    game.redo();
    CHECK(game.state() == board_of("RB"));
    while (game.can_undo()) game.undo();
    CHECK(game.moves().empty());
    game.redo();
    game.play({Paint::Green, {.column = 1}});
    CHECK_FALSE(game.can_redo());
    CHECK(game.states().size() == 3);
    CHECK(game.state() == board_of("RG"));
}

}  // namespace
}  // namespace parlour::testing::paint_tests
