#include "engine/code.hpp"
#include "games/paint/files/picture.hpp"
#include "support/boards.hpp"
#include "support/player.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

/// Leaves the studio open on a white board of four by four.
void start_small(Player& player) {
    player.click({"#paint/free", "Mode: Studio"});
    for (int step = 0; step < 4; ++step) player.click({"Columns: −", "Rows: −", "Rows: −"});
}

ui::Point in_cell(const Player& player, int row, int column) {
    return player.area("Board").row(row, 4, 0).column(column, 4, 0).centre();
}

std::string drawn(Player& player) {
    return picture::to_text_grid(player.board_in("Board", {4, 4}));
}

TEST_CASE("a drag paints every cell on its way, as one step to undo, and the par keeps up") {
    Player player{{}};
    start_small(player);
    CHECK_HAS(player.words(), "Par = 0");
    player.drag(
        {in_cell(player, 0, 0), in_cell(player, 0, 3), in_cell(player, 3, 3), {5000, 5000}});
    CHECK(drawn(player) == "RRRR\nWWWR\nWWWR\nWWWR\n");
    CHECK_HAS(player.words(), "Par = 1");
    player.click({"Paint blue", "Row 3"});
    CHECK_HAS(player.words(), "Par = 2");
    player.click({"Undo", "Undo"});
    CHECK(drawn(player) == "WWWW\nWWWW\nWWWW\nWWWW\n");
    player.click({"Redo", "Play It", "Row 1", "Column 4", "Paint red"});
    CHECK_HAS(player.words(), "You matched the target in 1 move.");
}

TEST_CASE("the studio fills and mirrors, by mouse and by keyboard") {
    Player player{{}};
    start_small(player);
    player.click("Mirror: Both");
    player.click_at(in_cell(player, 0, 1));
    player.click_at(in_cell(player, 1, 0));
    player.click({"Mirror: Off", "Tool: Fill", "Paint green"});
    player.click_at(in_cell(player, 1, 1));
    CHECK(drawn(player) == "WRRW\nRGGR\nRGGR\nWRRW\n");
    player.press(
        {Key::B, Key::M, Key::Digit2, Key::Space, Key::F, Key::Digit4, Key::Down, Key::Space});
    CHECK(drawn(player) == "BRRB\nYGGY\nYGGY\nWRRW\n");
}

TEST_CASE("free colouring by the game's own moves leaves the match as it was") {
    Player player{on_board(board_of("RR\nBB"))};
    player.click({"Row 1", "Paint red"});
    start_small(player);
    player.click({"Tool: Lines", "Row 4", "Column 1", "Row 1, column 3", "Paint purple"});
    CHECK(drawn(player) == "PWPW\nPWWW\nPWWW\nPPPP\n");
    CHECK_FALSE(find_area(player.scene(), "Target").has_value());
    player.click("Mode: Match");
    CHECK_HAS(player.words(), "Move = 1");
}

TEST_CASE("a drawing is from 2x2 to 32x32, and growing brings back what shrinking cut off") {
    Player player{{}};
    start_small(player);
    player.click({"Row 4", "Rows: −"});
    CHECK_HAS(player.words(), "cut off some of the picture");
    player.click({"Rows: −", "Rows: −", "Rows: −"});
    CHECK_HAS(player.words(), "2 rows");
    player.click({"Rows: +", "Rows: +"});
    CHECK(drawn(player).ends_with("RRRR\n"));
    player.click({"Size: 32×32", "Columns: +"});
    CHECK_HAS(player.words(), "32 columns");
}

TEST_CASE("the studio shares the picture's code, and is there after a restart") {
    const Scratch folder;
    {
        Player player{{.data_directory = folder.path()}};
        start_small(player);
        player.click("Row 2");
        player.press(control(Key::C));
        CHECK(player.host().copied == code_of(board_of("WWWW\nRRRR\nWWWW\nWWWW")));
    }
    Player player{{.address = "paint/last", .data_directory = folder.path()}};
    CHECK(drawn(player) == "WWWW\nRRRR\nWWWW\nWWWW\n");
    CHECK(player.offers("Undo"));
}

TEST_CASE("My puzzles are saved, played for stars, renamed and deleted, and it all lasts") {
    const Scratch folder;
    const Start launch{.address = "paint/free", .data_directory = folder.path()};
    const std::string odd = "Ёж 100%s ##'); --";
    {
        Player player{launch};
        start_small(player);
        player.click({"Row 1", "Save"});
        CHECK_HAS(player.words(), "Saved \"My drawing\"");
        player.type("Name", "Stripes");
        player.click({"Play It", "Mode: Studio", "Save", "Row 2", "Save"});
        CHECK_HAS(player.words(), "Replace the puzzle?");
        player.click("Keep It");
        player.type("Name", "Two");
        player.click({"Save", "See My Puzzles", "Play Stripes", "Row 1", "Paint red"});
        CHECK_HAS(player.words(), "Stars = 3");
        player.click({"Go to Teach and make", "Go to My puzzles", "Options for Stripes"});
        player.type("New name", "Two");
        player.click("Rename");
        CHECK_HAS(player.words(), "You already have a puzzle called");
        player.type("New name", odd);
        player.click({"Rename", "Options for Two", "Delete", "Keep It", "Delete", "Delete It"});
    }
    Player player{launch};
    player.click({"Go to Teach and make", "Go to My puzzles"});
    CHECK(player.offers("Play " + odd));
    CHECK_FALSE(player.offers("Play Two"));

    CHECK(player.offers("Play My drawing"));
    CHECK_HAS(player.words(), "Stars on " + odd + " = 3\n");
}

TEST_CASE("an export reads back the same, and replaces a file only when told to") {
    Player player{{}};
    auto& files = player.host().files = {{"My drawing.txt", "precious"}};
    start_small(player);
    player.click({"Column 2", "Export", "Save File"});
    CHECK_HAS(player.words(), "Exported to");
    CHECK(picture::to_text_grid(picture::read_board(files.at("My drawing.png")).value()) ==
          drawn(player));

    player.click({"Export", "Format: Text", "Save File"});
    player.press({Key::Enter});
    CHECK(files.at("My drawing.txt") == "precious");
    player.click({"Save File", "Replace"});
    CHECK(files.at("My drawing.txt") == drawn(player));

    player.click("Export");
    player.type("File name", "nowhere/a");
    player.press({Key::Enter});
    CHECK_HAS(player.words(), "nowhere/a.png: there is no such folder");
    CHECK(files.size() == 2);
}

TEST_CASE(
    "an export through the system's dialog asks again only about a name that it did not see") {
    Player player{{}};
    auto& files = player.host().files = {{"a.txt", "old"}, {"b.png", "old"}};
    player.host().choices = {std::nullopt, "a.txt", "b"};
    start_small(player);
    player.click({"Row 1", "Export", "Save As…", "Save As…"});
    CHECK(files.at("a.txt") == drawn(player));
    player.click({"Export", "Save As…"});
    CHECK_HAS(player.words(), "b.png is there already");
    CHECK(files.at("b.png") == "old");
}

}  // namespace
}  // namespace parlour::testing
