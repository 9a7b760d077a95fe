#include "games/paint/rules/classic.hpp"
#include "support/boards.hpp"
#include "support/player.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

TEST_CASE("a swipe selects the line that it began on, and a well then paints it") {
    Player player{on_board(board_of("RRRR\nWRWW\nWRWR\nBBBB"))};
    player.swipe("Row 1, column 4", "Row 2, column 1");
    CHECK_HAS(player.words(), "Pick a colour to paint row 1.");
    player.swipe("Row 1, column 2", "Row 3, column 2");
    player.click("Row 3, column 4");
    CHECK_HAS(player.words(), "Pick a colour to paint row 1, column 2 and cell (3, 4).");
    CHECK_HAS(player.words(), "Moves = 0");
    player.click("Paint red");

    player.swipe("Row 2", "Row 2, column 3");
    CHECK_HAS(player.words(), "Pick a colour to paint row 2.");
    player.swipe("Row 2, column 1", "Row 2, column 2");
    CHECK_FALSE(has(player.words(), "Pick a colour"));
    player.swipe("Row 4, column 1", "Row 4, column 4");
    player.click("Paint blue");
    CHECK_HAS(player.words(), "You matched the target in 2 moves.");
}

TEST_CASE("each event of a swipe is shown after one frame, and the screen then settles") {
    Player player{on_board(board_of("RRRR\nWRWW\nWRWR\nBBBB"))};
    const auto to = [&](std::string_view cell) {
        const ui::Point middle = find_control(player.scene(), cell).value().centre();
        return platform::PointerMove{middle.x, middle.y};
    };
    const std::vector<std::vector<platform::Event>> steps{

        {platform::PointerButton{true}, to("Row 1, column 2")},
        {to("Row 1, column 4")},
        {platform::PointerButton{false}, platform::PointerLeave{}}};
    player.hover("Row 1, column 1");
    ui::Tick tick;
    for (const std::vector<platform::Event>& step : steps) {
        player.send({});
        const int before = ImGui::GetFrameCount();
        tick = player.send_hastily(step);
        CHECK(ImGui::GetFrameCount() - before == std::ssize(step));
        CHECK(tick.follows_pointer);
    }
    CHECK_HAS(player.words(), "Pick a colour to paint row 1.");
    CHECK(tick.next_frame);
    CHECK_FALSE(player.send_hastily({}).follows_pointer);
}

TEST_CASE(
    "a well with nothing selected starts no mode, and only Free play has wells that are not "
    "needed") {
    Player player{on_board(board_of("RR\nBW"))};
    player.click({"Paint red", "Row 1"});
    CHECK_HAS(player.words(), "Moves = 0");
    CHECK((player.offers("Paint white") && !player.offers("Paint green")));
    player.press({Key::Digit7});
    CHECK_HAS(player.words(), "Move = 1");
    player.click({"New Game", "#paint/free"});
    for (const paint::ClassicPaint& one : paint::classic_paints)
        CHECK(player.offers(fmt::format("Paint {}", one.name)));
}

TEST_CASE("a line under the pointer is marked on the target too") {
    Player player{on_board(board_of("RR\nBW"))};
    player.hover("Column 2");
    CHECK_HAS(player.words(), "Marked on the target = column 2");
}

TEST_CASE("a plan is peeled from its end and plays forwards, at no cost in stars") {
    Player player{on_board(board_of("WBW\nRRR\nWBW"))};
    SUBCASE("from a bare board") {}
    SUBCASE("after its first move") { player.click({"Column 2", "Paint blue"}); }
    SUBCASE("after a move that came too soon") {
        player.click({"Row 2", "Paint red", "Row 1, column 1", "Paint red", "Row 1, column 1",
                      "Paint white"});
    }
    player.click({"Peel", "Column 2"});
    CHECK_HAS(player.words(), "Column 2 still has both blue and red");
    CHECK_FALSE(player.offers("Paint red"));
    player.swipe("Row 2, column 1", "Row 2, column 3");
    CHECK_HAS(player.words(), "3 peeled");
    player.click({"Back", "Peel", "Column 2"});
    CHECK_HAS(player.words(), "Your plan takes 2 moves, equal to par.");
    player.click("Play Forwards");
    CHECK_HAS(player.words(), "Stars = 3");
}

TEST_CASE(
    "a win's last stroke comes before its card, the board keeps still, and a key skips to the "
    "end") {
    Player player{{.address = "paint"}};
    CHECK_HAS(player.words(), "Level 1 · Stripes");
    player.click({"Row 1", "Paint red", "Row 3"});
    const ui::Rect board = player.area("Board");
    player.send_hastily({platform::KeyPress{Key::Digit2}});
    CHECK_HAS(player.words(), "Congratulations");
    CHECK_FALSE(player.offers("Next Level"));
    // The helper moves the clock on by a second.
    --player.host().now;
    player.send_hastily({platform::KeyPress{Key::Left}});
    CHECK(player.offers("Next Level"));
    CHECK((player.area("Board").y == board.y && player.area("Board").height == board.height));
    CHECK(player.host().sounds == std::vector{synthesise(Sound::Move), synthesise(Sound::Move),
                                              synthesise(Sound::ThreeStars)});

    player.click({"Go to Settings", "Sound: Off", "Back", "Next Level", "Row 1", "Paint red"});
    CHECK(player.host().sounds.size() == 3);
    player.click("Levels");

    player.click("Gallery");
    CHECK(player.offers("Picture: Level 1 · Stripes"));
    CHECK_HAS(player.words(), "Picture = 1");
}

TEST_CASE("a pack has an ending") {
    Player player{{.address = "paint"}};
    for (int level = 1; level <= 6; ++level) {
        if (level > 1) player.click("Next Level");
        player.win_picture_by_hints();
    }
    CHECK_HAS(player.words(), "That completes First moves, with 12 of 18 stars.");
    player.click("Next Level");
    CHECK_HAS(player.words(), "Level 7");
}

}  // namespace
}  // namespace parlour::testing
