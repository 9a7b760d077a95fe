#include <imgui.h>

#include <set>

#include "games/ball/rules/rules.hpp"
#include "games/change/rules/rules.hpp"
#include "support/boards.hpp"
#include "support/player.hpp"
#include "support/testing.hpp"
#include "support/tour.hpp"

namespace parlour::testing {
namespace {

/// The stop whose own keys work a control that is only for the pointer.
std::string stop_for(const std::string& control) {
    for (const auto& [start, stop] : {std::pair{"Row ", "Board"},
                                      {"Column ", "Board"},
                                      {"Drawing", "Board"},
                                      {"Box ", "Boxes in play"},

                                      {"Drag to look", "Timeline"},
                                      {"Table ", "Timeline"},
                                      {"Step ", "Timeline"}}) {
        if (control.starts_with(start)) return stop;
    }
    if (control.ends_with(" in the sack")) return control.substr(0, control.find(" in"));
    if (control.starts_with("Take back ")) return control.substr(0, control.rfind(' ')) + " 1";
    return control.substr(0, control.find(": "));
}

/// Whether a ring in the accent colour goes round the focused control, or a cursor lies on it.
bool focus_is_drawn(const ui::Scene& scene) {
    const auto item = std::ranges::find_if(
        scene.items, [](const ui::Scene::Item& one) { return one.state.focused; });
    if (item == scene.items.end()) return false;
    const Rgb accent = ui::dark_theme.accent;
    const ImU32 ink = item->name == "Board" ? IM_COL32_BLACK
                                            : IM_COL32(accent.red, accent.green, accent.blue, 255);
    // A button's own face may be in that colour, so only ink outside it counts.
    const bool inside_counts = item->role == ui::Role::Group || item->role == ui::Role::Field;
    for (int list = 0; list < ImGui::GetDrawData()->CmdListsCount; ++list) {
        for (const ImDrawVert& corner : ImGui::GetDrawData()->CmdLists[list]->VtxBuffer) {
            const ui::Point at{corner.pos.x, corner.pos.y};
            if (corner.col == ink && item->pixels.inset(-5).contains(at) &&
                (inside_counts || !item->pixels.inset(-1).contains(at)))
                return true;
        }
    }
    return false;
}

TEST_CASE("on every screen Tab reaches every control, and the focus shows") {
    Player player{{}, {1280, 1000}};
    for (const std::string step : tour) {
        CAPTURE(step);
        player.follow(step);
        std::vector<std::string> controls;
        for (const ui::Scene::Item& item : player.scene().items) {
            if (item.name == "Workbench window") break;  // Tab stays in it.
            if (item.is_control() && !item.state.disabled) controls.push_back(item.name);
        }
        std::set<std::string> reached;
        do {
            player.press({Key::Tab});
            INFO(focus_in(player.scene()));
            CHECK(focus_is_drawn(player.scene()));
        } while (reached.insert(focus_in(player.scene())).second);
        for (const std::string& control : controls) {
            INFO(control);
            CHECK((reached.contains(control) || reached.contains(stop_for(control)) ||
                   reached.contains(stop_for(control) + " slider")));
        }
    }
}

TEST_CASE("a field that Tab reaches takes typing, with no click before it") {
    Player player{on_seed("colour", "t")};
    player.press({Key::Tab, Key::Tab, Key::Tab, Key::Tab, Key::Tab});
    player.send({platform::TextInput{'7'}});
    CHECK_HAS(player.words(), "Green = 7\n");
}

TEST_CASE("typing in a field triggers no shortcut") {
    Player player{{.address = "paint/free"}};
    player.click({"Mode: Studio", "Name"});
    const std::string before = player.words();
    player.press({Key::Digit2, Key::F, Key::M, Key::R, Key::Space, Key::L});
    player.press(control(Key::Z));
    CHECK(player.words() == before);

    player.click({"#colour/free", "New Game", "Hex"});
    player.press({Key::H});
    CHECK_HAS(player.words(), "Hints = 0");
}

TEST_CASE("Up and Down go by place, and the focus follows a coin back to the purse") {
    Player player{on_puzzle<change::Rules>({6, change::CoinSet{{4, 3, 1}}, change::Goal::Fewest})};
    player.press({Key::Tab, Key::Right, Key::Space, Key::Up});
    CHECK(focus_in(player.scene()) == "Take back 3¢ number 1");
    player.press({Key::Space});
    CHECK(focus_in(player.scene()) == "Pay 3¢");
}

TEST_CASE("a double click that changes the screen does not press what appears under it") {
    Player player{{.address = "paint/free"}};
    player.click({"Mode: Studio", "Row 1"});
    player.hover("Play It");
    const platform::PointerButton down{true};
    const platform::PointerButton up{false};
    player.send({down, up, down, up});
    CHECK(player.offers("Give Up"));
}

TEST_CASE("a double tap removes one puzzle from a set, and the news of the last one goes") {
    Player player{{.address = "knapsack/free"}};
    player.click({"#class", "Class: Make a set", "Add Knapsack", "Add Knapsack", "Add Knapsack"});
    CHECK_HAS(player.words(), "Added to Class");
    player.hover("Remove puzzle 1");
    const platform::PointerButton down{true};
    const platform::PointerButton up{false};
    player.send({down, up, down, up});
    CHECK(player.offers("Remove puzzle 2"));
    CHECK_FALSE(player.offers("Remove puzzle 3"));
    CHECK_FALSE(has(player.words(), "Added to Class"));
}

TEST_CASE("choosing a day shows it from the top, however often it has been seen") {
    Player player{{}};
    player.resize({390, 600});
    for (const char* day : {"2026-12-02", "2026-12-03", "2026-12-02"}) {
        player.send({platform::PointerMove{200, 300}, platform::Scroll{-30}});
        REQUIRE_FALSE(player.offers("Back to Today"));
        player.click(day);
        CHECK(player.offers("Back to Today"));
    }
}

TEST_CASE("a hint marks its box, and puts the cursor there") {
    Player player{on_puzzle<ball::Rules>({100, 50})};
    player.press({Key::H});
    CHECK_HAS(player.words(), "Hinted = 50");
    player.press({Key::Space, Key::Space});
    CHECK_HAS(player.words(), "Correct!");
}

TEST_CASE("the target can be shown at the board's size, until the next move") {
    Player player{on_board(board_of("RG\nBB"))};
    player.press({Key::T});
    CHECK(player.board_in("Board", {2, 2}) == board_of("RG\nBB"));
    player.click({"Row 2", "Paint blue"});
    CHECK(player.board_in("Board", {2, 2}) == board_of("WW\nBB"));
}

TEST_CASE("numbers and codes can be entered by mouse alone") {
    Player player{{.address = "change/free"}};
    player.click({"Amount: +", "Amount: +", "Amount: −"});
    CHECK_HAS(player.words(), "make change for 57¢");
    player.type("Amount", "$1.25");
    player.click("Amount: +");
    CHECK_HAS(player.words(), "Amount = 126\n");
    player.click({"#ball/free", "Boxes: Other", "Boxes: +", "Boxes: +", "Play This"});
    CHECK_HAS(player.words(), "12 boxes");
    player.host().copied = "C-Y5ERJZHD4E";
    player.click({"Codes", "Paste"});
    CHECK(player.offers("I Give Up!"));
}

TEST_CASE("the monitor's scale and the zoom each apply once, and a new monitor is followed") {
    Player player{{}, {1280, 800}};
    const auto height = [&] { return find_control(player.scene(), "Go to Today").value().height; };
    CHECK(height() == 40);
    for (const auto& [scale, pixels] : {std::pair{1.25F, 50.0F}, {2.0F, 80.0F}}) {
        player.host().screen.scale = scale;
        player.resize({static_cast<int>(1280 * scale), static_cast<int>(800 * scale)});
        CHECK(height() == pixels);
    }
    player.press(control(Key::Plus));
    CHECK(height() == 100);
}

}  // namespace
}  // namespace parlour::testing
