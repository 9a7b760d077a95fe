#include "games/paint/files/levels.hpp"
#include "support/boards.hpp"
#include "support/player.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

ui::Point middle_of(const Player& player, std::string_view control) {
    return find_control(player.scene(), control).value().centre();
}

void win_by_hints(Player& player) {
    while (!has(player.words(), "Congratulations")) {
        player.press({Key::H, Key::H, Key::H});
        for (const char* name : {"red", "blue", "green", "yellow", "orange", "purple", "white"}) {
            if (has(player.words(), fmt::format(" {}:", name)))
                player.click(fmt::format("Paint {}", name));
        }
    }
}

TEST_CASE(
    "a well with nothing selected takes its paint in hand, and a click or a drag then paints") {
    Player player{on_board(board_of("RRRR\nWRWW\nWRWR\nBBBB"))};
    player.click("Paint red");
    CHECK_HAS(player.words(), "In hand = red");
    CHECK_HAS(player.words(), "Moves = 0");

    // On its way, the drag crosses other dots and cells.
    std::vector<platform::Event> drag;
    for (const char* name : {"Row 1", "Row 2", "Row 1, column 1", "Column 1", "Column 2",
                             "Row 2, column 3", "Row 3, column 4"}) {
        drag.emplace_back(
            platform::PointerMove{middle_of(player, name).x, middle_of(player, name).y});
        if (drag.size() == 1) drag.emplace_back(platform::PointerButton{true});
    }
    player.send(drag);
    CHECK_HAS(player.words(), "Let go to paint row 1, column 2 and cell (3, 4) in red.");
    CHECK(player.quad_colour_at(middle_of(player, "Row 3, column 4")) != white);
    CHECK_HAS(player.words(), "Moves = 0");
    player.send({platform::PointerButton{false}});
    CHECK_HAS(player.words(), "Move = 1");

    player.drag({middle_of(player, "Row 2"), {5, 5}});
    player.click({"Paint red", "Row 2"});
    CHECK_HAS(player.words(), "Pick a colour to paint row 2.");
    player.click({"Row 2", "Paint blue", "Row 4"});
    CHECK_HAS(player.words(), "You matched the target in 2 moves.");
}

TEST_CASE("a line under the pointer is marked on the target too") {
    Player player{on_board(board_of("RR\nBW"))};
    player.hover("Column 2");
    CHECK_HAS(player.words(), "Marked on the target = column 2");
}

TEST_CASE("a plan is peeled from its end and plays forwards, at no cost in stars") {
    Player player{on_board(board_of("WBW\nRRR\nWBW"))};
    player.click({"Peel", "Column 2", "Paint blue"});
    CHECK_HAS(player.words(), "cell (2, 2) is red, so it must be peeled first");
    player.click({"Column 2", "Paint red", "Row 2"});
    CHECK_HAS(player.words(), "3 peeled");
    CHECK_FALSE(player.offers("Play Forwards"));
    player.click({"Back", "Peel", "Column 2", "Paint blue"});
    CHECK_HAS(player.words(), "Your plan takes 2 moves, equal to par.");
    player.click("Play Forwards");
    CHECK_HAS(player.words(), "Stars = 3");
}

TEST_CASE(
    "a win's last stroke comes before its card, the board keeps still, and a key skips to the "
    "end") {
    Player player{{.game = "paint"}};
    player.click({"Go to Today", "Go to Quick Colour"});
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

    player.click(
        {"Go to Settings", "Sound: Off", "Go to Quick Colour", "Next Level", "Row 1", "Paint red"});
    CHECK(player.host().sounds.size() == 3);
    player.click("Choose a Level");
    CHECK_FALSE(has(player.words(), "New here?"));
    player.click("Gallery");
    CHECK(player.offers("Picture: Level 1 · Stripes"));
    CHECK_HAS(player.words(), "Picture = 1");
}

TEST_CASE("a pack has an ending") {
    Player player{{.game = "paint"}};
    for (int level = 1; level < 5; ++level) {
        win_by_hints(player);
        player.click("Next Level");
    }
    win_by_hints(player);
    CHECK_HAS(player.words(), "You have painted all of First strokes, with 10 of its 15 stars.");
    player.click("Next Pack");
    CHECK_HAS(player.words(), "Level 6");
}

}  // namespace
}  // namespace parlour::testing
