#include "games/paint/rules/rules.hpp"
#include "games/paint/view/coach.hpp"
#include "support/boards.hpp"
#include "support/player.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

/// Par is 2: the blue column, then the red row.
Start on_cross() { return on_board(board_of("WBWW\nRRRR\nWBWW\nWBWW"), "cross"); }

TEST_CASE("par shows beside the moves, and making it earns three stars") {
    Player player{on_cross()};
    CHECK_HAS(player.words(), "Par = 2");
    player.click({"Column 2", "Paint blue", "Row 2", "Paint red"});
    CHECK_HAS(player.words(), "Stars = 3");
    player.click("Review");
    CHECK_HAS(player.words(), "None of your moves was wasted");
    player.click("Back");
    CHECK_HAS(player.words(), "Stars = 3");
}

TEST_CASE("a hint peels from the last move down to the one to make now, and costs a star") {
    Player player{on_board(board_of("GBGG\nRRRR\nWBWW\nWBWW"))};
    player.press({Key::H});
    CHECK_HAS(player.words(),
              "Hint, back from the end: move 3. Row 2 is all red, so it can come last.");
    CHECK(player.board_in("Board", {4, 4}) == board_of("GBGG\nRRRR\nWBWW\nWBWW"));
    player.press({Key::H});
    CHECK_HAS(player.words(),
              "Hint, back from the end: move 2. What is left of column 2 is all blue, so it can "
              "come just before.");
    CHECK_HAS(player.words(), "4 peeled");
    player.click("Row 4");
    CHECK(player.board_in("Board", {4, 4}).is_bare());
    player.press({Key::H, Key::H});
    CHECK_HAS(player.words(), "Hint. Now paint row 1 green.");
    CHECK(player.pointed_at() == "Paint green");
    CHECK_HAS(player.words(), "Moves = 0");

    player.click("Paint green");
    CHECK_HAS(player.words(), "Still on par.");
    player.click({"Hint", "Tell Me"});
    CHECK_HAS(player.words(), "Now paint column 2 blue.");
    player.click({"Paint blue", "Hint", "Paint red"});
    CHECK_HAS(player.words(), "Stars = 2");
    CHECK_HAS(player.words(), "With help");
}

TEST_CASE("each move can be judged, and differences marked") {
    Player player{on_cross()};
    player.click({"Judge each move", "Go to Settings", "Mark differences: On", "Back"});
    CHECK_HAS(player.words(), "7 marked");
    player.click({"Column 2", "Paint blue"});
    CHECK_HAS(player.words(), "Still on par.");
    CHECK_HAS(player.words(), "4 marked");
    player.click({"Row 2, column 1", "Paint red"});
    CHECK_HAS(player.words(), "the best finish is now 3.");
    player.press({Key::H});
    CHECK_HAS(player.words(), "To make par, undo first.");

    player.click({"Undo", "Paint red"});
    CHECK_HAS(player.words(), "Stars = 2");
}

TEST_CASE("the review finds the move that lost ground, says why, and retries from it") {
    Player player{on_cross()};
    player.click({"Column 2", "Paint blue", "Row 2, column 1", "Paint blue", "Row 2", "Paint red",
                  "Review"});
    CHECK_HAS(player.words(), "1 mistake.");
    player.click("Play or pause");
    CHECK_HAS(player.words(), "Move 3 of 3");
    player.press({Key::Home, Key::Right});
    CHECK_HAS(player.words(), "Move 1 was as good as any");
    player.click("Next Mistake");
    CHECK_HAS(
        player.words(),
        "Move 2 cost an extra move. None of that is blue in the picture. Better was red on row 2.");
    CHECK(player.quad_colour_at(player.area("Your game").at(0.1F, 0.375F)) == rgb(0x515DD8));
    CHECK(player.quad_colour_at(player.area("A perfect game").at(0.1F, 0.375F)) == rgb(0xD12020));
    player.click_at(player.area("Track").at(0.3F, 0.5F));
    CHECK_HAS(player.words(), "Move 1 of 3");
    player.click({"Step 2", "Retry This Move", "Row 2", "Paint red"});
    CHECK_HAS(player.words(), "2 moves, equal to par. With help");
}

TEST_CASE("a player who beats the best known is told so") {
    CHECK(ui::compare_with_par(40, 42, false) == "which beats the best known by 2");
    CHECK(ui::compare_with_par(42, 42, false) == "equal to the best known");
    CHECK(ui::compare_with_par(43, 42, true) == "1 over par");
}

TEST_CASE("the review's perfect game is the player's own, up to the move that it recommends") {
    // The two rows can come in either order, whichever the solver found.
    for (const auto& [row, paint, down] :
         {std::tuple{"Row 1", "Paint red", 0.1F}, {"Row 3", "Paint blue", 0.9F}}) {
        Player player{on_board(board_of("RRR\nWWW\nBBB"))};
        player.click(
            {row, paint, "Row 2, column 2", paint, "Give Up", "Yes, Give Up", "Step forward"});
        const auto colour_in = [&](const char* game) {
            return player.quad_colour_at(player.area(game).at(0.5F, down));
        };
        CHECK((colour_in("A perfect game") == colour_in("Your game") &&
               colour_in("Your game") != white));
    }
}

TEST_CASE("a board of 24 lines is judged once its par is proven") {
    Player player{
        on_board(painted(paint::Board{{12, 12}}, paint::Move{paint::Paint::Red, {.row = 0}}))};
    player.click({"Judge each move", "Row 1", "Paint white"});
    CHECK_HAS(player.words(), "the best finish is now 2.");
    player.click({"Row 1", "Paint red", "Review"});
    CHECK_HAS(player.words(), "1 mistake.");
}

TEST_CASE("a large board is not judged move by move") {
    Player player{on_board(
        painted(paint::Board{{16, 16}}, paint::Move{paint::Paint::Red, {.row = 0}}), "large")};
    CHECK_FALSE(player.offers("Judge each move"));
    player.click({"Row 1", "Paint white", "Row 1", "Paint red", "Review"});
    CHECK_HAS(player.words(), "too hard to judge");
    player.click("Step forward");
    CHECK_FALSE(has(player.words(), "extra move"));
    CHECK_FALSE(player.offers("Next Mistake"));
}

TEST_CASE("Free play deals the handout's pictures, and makes one of a chosen par") {
    Player player{{.address = "paint/free"}};
    const std::string first = player.code();
    player.click("New Game");
    CHECK(player.code() != first);
    CHECK(decode<paint::Rules>(player.code()).value().size == paint::handout_size);
    player.click({"Par: +", "Par: +", "Make One"});
    CHECK_HAS(player.words(), "Par = 10");
    player.click("New Game");
    CHECK_HAS(player.words(), "Par = 10");
}

}  // namespace
}  // namespace parlour::testing
