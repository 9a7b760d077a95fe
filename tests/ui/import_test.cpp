#include <sys/stat.h>

#include "games/code.hpp"
#include "picture/picture.hpp"
#include "support/boards.hpp"
#include "support/player.hpp"

namespace parlour::testing {
namespace {

TEST_CASE("a dropped picture is previewed with its par, cropped, shared and played") {
    const Scratch folder;
    Player player{{}};
    player.drop(folder.add("мой флаг 旗.dat", "RRBB\nRRBB\n"));
    CHECK_HAS(player.words(), "мой флаг 旗");
    CHECK_HAS(player.words(), "Par = 3");
    player.click({"Columns: −", "Columns: −", "Framing: Crop"});
    CHECK(player.board_in("Preview", {2, 2}) == board_of("RB\nRB"));
    player.click_at(find_control(player.scene(), "Crop frame").value().at(0.99F, 0.5F));
    CHECK(player.board_in("Preview", {2, 2}) == board_of("BB\nBB"));
    player.click("Copy Code");
    CHECK(platform::Gui::pasted_text() == code_of(board_of("BB\nBB")));
    player.press({Key::Enter});
    CHECK(player.board_in("Target", {2, 2}) == board_of("BB\nBB"));
    CHECK_HAS(player.words(), "Picture · мой флаг 旗");
}

TEST_CASE("a file that cannot be opened says why, and the game is untouched") {
    const Scratch folder;
    REQUIRE(mkfifo((folder.path() / "pipe").c_str(), 0600) == 0);
    const std::string png = exported(board_of("RB\nBR"), picture::Export::Png);
    Player player{on_board(board_of("RR\nBB"))};
    player.click({"Row 1", "Paint red"});
    for (const auto& [file, reason] : std::vector<std::pair<std::string, std::string>>{
             {folder.add("empty.png", ""), "The file is empty."},
             {folder.add("half.png", png.substr(0, png.size() / 2)), "cut short"},
             {folder.add("scan\xFF\n.png", std::string{"II*\0", 4}), "cannot read TIFF"},
             {folder.add("ragged.txt", "RRR\nRR\nRRR"), "Line 2, column 3"},
             {folder.path() / "gone.png", "No such file"},
             {folder.path() / "pipe", "not an ordinary file"},
             {folder.path(), "It is a folder"}}) {
        player.drop(file);
        CHECK_HAS(player.words(), reason);
        player.press({Key::Escape});
        CHECK_HAS(player.words(), "Moves = 1");
    }
}

TEST_CASE("Ctrl+O finds a file by clicks, by keys or by a typed path") {
    const Scratch folder;
    std::filesystem::create_directory(folder.path() / "Zoo");
    folder.add("a.txt", "RR\nRR");
    folder.add(".hidden.txt", "RR");
    const std::string deep = folder.add("Zoo/big cat.txt", "RB\nGY");
    Player player{{.folder = folder.path()}};
    player.press(control(Key::O));
    CHECK_FALSE(player.offers("File .hidden.txt"));
    player.click({"File Zoo", "File big cat.txt"});
    CHECK(player.board_in("Preview", {2, 2}) == board_of("RB\nGY"));

    player.click("Another File");
    player.press({Key::Down, Key::Down, Key::Backspace});
    player.press({Key::End, Key::Enter});
    CHECK(player.board_in("Preview", {2, 2}) == board_of("RR\nRR"));

    for (const std::string& typed :
         {"'" + deep + "'", "file://" + (folder.path() / "Zoo/big%20cat.txt").string()}) {
        player.press(control(Key::O));
        player.type("Path", typed);
        player.press({Key::Enter});
        CHECK(player.board_in("Preview", {2, 2}) == board_of("RB\nGY"));
    }
    player.press(control(Key::O));
    player.press({Key::Escape});
    CHECK(player.offers("Go to Settings"));
}

TEST_CASE("a previewed picture can be kept under a free name, or taken to the studio") {
    const Scratch folder;
    Player player{{}};
    for (const char* grid : {"RR\nBB", "RR\nBB", "GG\nBB"}) {
        player.drop(folder.add("flag.txt", grid));
        player.click("Save Puzzle");
    }
    CHECK_HAS(player.words(), "Saved to My puzzles as \"flag (2)\".");
    player.click("Edit in Studio");
    CHECK(player.board_in("Board", {2, 2}) == board_of("GG\nBB"));
    CHECK_HAS(player.words(), "Name = flag\n");
    player.click("Undo");
    CHECK_HAS(player.words(), "Name = \n");

    player.drop(folder.add("blank.txt", "WW\nWW"));
    CHECK_HAS(player.words(), "all white");
    CHECK_FALSE(player.offers("Play"));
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
