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

TEST_CASE("hints come in three steps from the current position, and mark the win as assisted") {
    Player player{on_cross()};
    player.press({Key::H});
    CHECK_HAS(player.words(),
              "Hint 1 of 3. Use blue. The board shows the target, with the last move hatched out.");
    CHECK_HAS(player.words(), "4 peeled");
    player.press({Key::H});
    CHECK_HAS(player.words(), "Hint 2 of 3. Select column 2: all that shows of it is blue");
    const ui::Point in_column = player.area("Board").at(0.375F, 0.1F);

    player.press({Key::H});
    CHECK_FALSE(has(player.words(), "peeled"));
    CHECK(player.quad_colour_at(in_column) != white);
    CHECK_HAS(player.words(), "Moves = 0");
    player.click({"Paint blue", "Hint"});
    CHECK_HAS(player.words(), "Hint 1 of 3. Use red");
    player.click({"Hint", "Hint", "Paint red"});
    CHECK_HAS(player.words(), "Stars = 2");
    CHECK_HAS(player.words(), "Assisted");
}

TEST_CASE("each move can be judged, and differences marked") {
    Player player{on_cross()};
    player.click({"Judge each move", "Mark differences"});
    CHECK_HAS(player.words(), "7 marked");
    player.click({"Column 2", "Paint blue"});
    CHECK_HAS(player.words(), "Still on par.");
    CHECK_HAS(player.words(), "4 marked");
    player.click({"Row 2, column 1", "Paint red"});
    CHECK_HAS(player.words(), "the best finish is now 3.");
    player.press({Key::H});
    CHECK_HAS(player.words(), "To make par, undo first.");

    player.click({"Undo", "Row 2", "Paint red"});
    CHECK_HAS(player.words(), "Stars = 2");
}

TEST_CASE("the review finds the move that lost a stroke, and retries from it") {
    Player player{on_cross()};
    player.click({"Column 2", "Paint blue", "Row 2, column 1", "Paint green", "Row 2", "Paint red",
                  "Review"});
    CHECK_HAS(player.words(), "1 costly move.");
    player.click("Play or pause");
    CHECK_HAS(player.words(), "Move 3 of 3");
    player.press({Key::Home, Key::Right});
    CHECK_HAS(player.words(), "Move 1 was as good as any");
    player.click("Next Mistake");
    CHECK_HAS(player.words(),
              "Move 2 lost a stroke: the best finish rose to 3. The nearest perfect move was red "
              "on row 2.");
    CHECK(player.quad_colour_at(player.area("Your game").at(0.1F, 0.375F)) == rgb(0x21AF20));
    CHECK(player.quad_colour_at(player.area("A perfect game").at(0.1F, 0.375F)) == rgb(0xD12020));
    player.click_at(player.area("Track").at(0.3F, 0.5F));
    CHECK_HAS(player.words(), "Move 1 of 3");
    player.click({"Step 2", "Retry This Move", "Row 2", "Paint red"});
    CHECK_HAS(player.words(), "2 moves, equal to par. It joins your gallery. Assisted");
}

TEST_CASE("a player who beats the best known is told so") {
    CHECK(ui::compare_with_par(40, 42, false) == "which beats the best known by 2");
    CHECK(ui::compare_with_par(42, 42, false) == "equal to the best known");
    CHECK(ui::compare_with_par(43, 42, true) == "1 over par");
}

TEST_CASE("a board of 24 lines is judged once its par is proven") {
    Player player{
        on_board(painted(paint::Board{{12, 12}}, paint::Move{paint::Paint::Red, {.row = 0}}))};
    player.click({"Judge each move", "Row 1", "Paint blue"});
    CHECK_HAS(player.words(), "the best finish is now 2.");
    player.click({"Row 1", "Paint red", "Review"});
    CHECK_HAS(player.words(), "1 costly move.");
}

TEST_CASE("a large board is not judged move by move") {
    const paint::Board target =
        painted(paint::Board{{16, 16}}, paint::Move{paint::Paint::Red, {.row = 0}});
    Player player{on_board(target, "large")};
    CHECK_FALSE(player.offers("Judge each move"));
    player.click({"Row 1", "Paint blue", "Row 1", "Paint red", "Review"});
    CHECK_HAS(player.words(), "too hard to judge");
    player.click("Step forward");
    CHECK_FALSE(has(player.words(), "stroke"));
    CHECK_FALSE(player.offers("Next Mistake"));
}

TEST_CASE("the browser starts levels, keeps their stars, and weaves a picture of a chosen par") {
    Player player{{.game = "paint"}};
    player.click({"Choose a Level", "Play Stripes"});
    CHECK_HAS(player.words(), "Level 1 · Stripes");
    player.click({"Row 1", "Paint red", "Row 3", "Paint blue", "Next Level"});
    CHECK_HAS(player.words(), "Level 2");
    player.click("Choose a Level");
    CHECK_HAS(player.words(), "Stars = 3 / ");
    player.click({"Par: +", "Par: +", "Weave One"});
    CHECK_HAS(player.words(), "Par = 10");
    player.click("New Game");
    CHECK_HAS(player.words(), "Par = 10");
}

}  // namespace
}  // namespace parlour::testing
