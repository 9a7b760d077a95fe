#include "base/image_file.hpp"
#include "games/paint/files/picture.hpp"
#include "support/boards.hpp"
#include "support/player.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

TEST_CASE("a dropped picture is previewed with its par, cropped, shared and played") {
    Player player{{}};
    player.drop("мой флаг 旗.dat", "RRBB\nRRBB\n");
    CHECK_HAS(player.words(), "мой флаг 旗");
    CHECK_HAS(player.words(), "Par = 3");
    player.click({"Columns: −", "Columns: −"});
    const float play_top = find_control(player.scene(), "Play").value().y;
    player.click("Framing: Crop");
    CHECK(find_control(player.scene(), "Play").value().y == play_top);
    CHECK(player.board_in("Preview", {2, 2}) == board_of("RB\nRB"));
    player.slide("Crop frame", 0.99F);
    CHECK(player.board_in("Preview", {2, 2}) == board_of("BB\nBB"));
    player.click("Copy Code");
    CHECK(player.host().copied == code_of(board_of("BB\nBB")));
    player.press({Key::Enter});
    CHECK(player.board_in("Target", {2, 2}) == board_of("BB\nBB"));
    CHECK_HAS(player.words(), "Picture · мой флаг 旗");
}

TEST_CASE("the preview says how it read a grid, and another grid overrules that") {
    // The narrow red band passes for the edge of a cell.
    const paint::Board art = board_of("BGBG\nGBGB\nBGBG");
    Image image{160, 120};
    for (int pixel = 0; pixel < image.width * image.height; ++pixel) {
        const int x = pixel % image.width;
        const int y = pixel / image.width;
        image.pixels.push_back(x % 40 < 8 || y % 40 < 8 ? classic(paint::Paint::Red).colour
                                                        : art.pigment({y / 40, x / 40}).value());
    }
    const std::string png = encode_png(image);
    Player player{{}};
    player.drop("tiles.png", png);
    CHECK_HAS(player.words(), "enlarged grid of 4×3 cells");
    player.click({"Size: 32×32", "Copy Code"});
    CHECK_HAS(player.words(), "commonest colour");
    const std::string grid = run_parlour({"import", player.host().copied}).out;
    CHECK_HAS(grid, "RRBBBBBBRRGGGGGG");
    CHECK(grid == run_parlour({"import", "-", "--grid", "32x32"}, png).out);
}

TEST_CASE("a pasted sentence opens its code, and one with two codes says so") {
    Player player{{}};
    const std::string code = code_of(board_of("RB\nGY"));
    player.host().copied = fmt::format("Try https://a.example/?u=b.example%2F%23{}&x=1 #fun", code);
    player.press(control(Key::V));
    CHECK(player.board_in("Target", {2, 2}) == board_of("RB\nGY"));
    player.host().copied = fmt::format("Either {} or https://a.example/#B-D68V89WGV", code);
    player.press(control(Key::V));
    CHECK_HAS(player.words(), "more than one code");
}

TEST_CASE("a file that cannot be opened says why, and the game is untouched") {
    const std::string png = exported(board_of("RB\nBR"), picture::Export::Png);
    Player player{on_board(board_of("RR\nBB"))};
    player.click({"Row 1", "Paint red"});
    for (const auto& [name, bytes, reason] : std::vector<std::array<std::string, 3>>{
             {"empty.png", "", "The file is empty."},
             {"half.png", png.substr(0, png.size() / 2), "cut short"},
             {"scan\xFF\n.png", std::string{"II*\0", 4}, "cannot read TIFF"},
             {"logo.svg", "<svg viewBox='0 0 9 9'>\n<path d='M 1 2 3 4'/></svg>",
              "cannot read SVG"},
             {"package.json", "{\"version\": 2,\n\"files\": [1, 2]}", "It is JSON"},
             {"ragged.txt", "RRR\nRR\nRRR", "Line 2, column 3"}}) {
        player.drop(name, bytes);
        CHECK_HAS(player.words(), reason);
        player.press({Key::Escape});
        CHECK_HAS(player.words(), "Move = 1");
    }
}

TEST_CASE("Ctrl+O asks the system's file dialog, and takes a typed path where there is none") {
    Player player{{}};
    player.host().files = {{"cat.txt", "RB\nGY"}, {"a.txt", "RR\nRR"}};
    player.host().choices = {"cat.txt", std::nullopt, fail("The dialog would not start.")};
    player.press(control(Key::O));
    CHECK(player.board_in("Preview", {2, 2}) == board_of("RB\nGY"));
    player.click("Another File");
    CHECK(player.offers("Go to Settings"));

    player.press(control(Key::O));
    CHECK_HAS(player.words(), "The dialog would not start.");
    player.type("Path", "gone.txt");
    player.click("Open");
    CHECK_HAS(player.words(), "no such file");
    player.click("Choose Another");
    CHECK(focus_in(player.scene()) == "Path");
    player.type("Path", "a.txt");
    player.press({Key::Enter});
    CHECK(player.board_in("Preview", {2, 2}) == board_of("RR\nRR"));
    player.press(control(Key::O));
    player.press({Key::Escape});
    CHECK(player.offers("Go to Settings"));
}

TEST_CASE("a previewed picture can be kept under a free name, or taken to the studio") {
    Player player{{}};
    for (const char* grid : {"RR\nBB", "RR\nBB", "GG\nBB"}) {
        player.drop("flag.txt", grid);
        player.click("Save Puzzle");
    }
    CHECK_HAS(player.words(), "Saved \"flag (2)\" to My puzzles.");
    player.click("Edit in Studio");
    CHECK(player.board_in("Board", {2, 2}) == board_of("GG\nBB"));
    CHECK_HAS(player.words(), "Name = flag\n");
    player.click("Undo");
    CHECK_HAS(player.words(), "Name = \n");
    player.drop("blank.txt", "WW\nWW");
    CHECK_HAS(player.words(), "comes out blank");
    CHECK_FALSE(player.offers("Play"));
}

TEST_CASE("a picture that is already solved is not opened, and the player is told why") {
    Player player{on_board(board_of("WW\nWW"))};
    CHECK_HAS(player.words(), "nothing to play");
    CHECK(player.offers("Play the picture of the day"));
    player.click({"OK", "#paint/free", "Row 1", "Paint red"});
    player.host().copied = code_of(board_of("WWW"));
    player.press(control(Key::V));
    CHECK_HAS(player.words(), "nothing to play");
    CHECK_HAS(player.words(), "Move = 1\n");
}

TEST_CASE("letters beyond ASCII are added to the fonts when they are first shown") {
    const Player player{on_board(board_of("RR\nBB"), "ЖЖЖЖЖЖ")};
    const auto& items = player.scene().items;
    const auto name = std::ranges::find(items, "ЖЖЖЖЖЖ", &ui::Scene::Item::name);
    REQUIRE(name != items.end());
    // Six question marks would be about 40 pixels wide.
    CHECK(name->pixels.width > 60);
}

}  // namespace
}  // namespace parlour::testing
