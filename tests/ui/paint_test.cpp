#include "support/boards.hpp"
#include "support/player.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

Start on_picture(std::string_view grid, std::string name = "test") {
    return on_board(board_of(grid), std::move(name));
}

TEST_CASE("clicks select and deselect, and a well paints all as one move") {
    Player player{on_picture("RRR\nWRW\nWRR")};
    player.click("Paint red");
    CHECK_HAS(player.words(), "Moves = 0");
    player.click({"Row 2", "Row 1", "Column 3", "Column 3", "Column 2", "Row 3, column 3"});
    player.click_at(player.area("Board's room").at(0.01F, 0.99F));
    CHECK_HAS(player.words(), "paint row 1, column 2 and cell (3, 3).");
    player.click("Paint red");
    CHECK_HAS(player.words(), "Congratulations! You matched the target in 1 move.");
}

TEST_CASE("painting clears the selection, and moves can be undone, redone and restarted") {
    Player player{on_picture("RR\nBB")};
    player.click({"Row 1", "Paint blue", "Row 2", "Paint blue"});
    CHECK_HAS(player.words(), "Moves = 2");
    player.press(control(Key::Z));
    CHECK(player.quad_colour_at(player.area("Board").at(0.25F, 0.75F)) == white);
    player.click("Redo");
    CHECK(player.quad_colour_at(player.area("Board").at(0.25F, 0.75F)) == rgb(0x515DD8));
    player.click("Restart");
    CHECK_HAS(player.words(), "Moves = 0");
    CHECK_FALSE(player.offers("Undo"));
}

TEST_CASE("Quick Colour is played by keyboard") {
    Player player{on_picture("WB\nBB\nGW")};
    player.press(
        {Key::R, Key::Escape, Key::Digit1, Key::Right, Key::Down, Key::R, Key::C, Key::Digit2});
    player.press({Key::Down, Key::Space, Key::Digit7, Key::Left, Key::Space, Key::Digit3});
    CHECK_HAS(player.words(), "You matched the target in 3 moves.");
}

TEST_CASE("a picture's name stays text") {
    const Player player{on_picture("RR\nBB", "100%s ##x {}")};
    CHECK_HAS(player.words(), "100%s ##x {}");
}

}  // namespace
}  // namespace parlour::testing
