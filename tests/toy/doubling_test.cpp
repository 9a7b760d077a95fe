#include "toy/doubling.hpp"

#include <sstream>

#include "cli/command_line.hpp"
#include "support/player.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

TEST_CASE(
    "a game that one line registers has navigation, undo, saves, codes, dailies and statistics") {
    const Scratch folder;
    Start start{.data_directory = folder.path()};
    start.games.push_back(doubling::game_module());
    const auto command = [&](std::vector<std::string> arguments) {
        arguments.insert(arguments.end(), {"--data-dir", folder.path()});
        std::stringstream text;
        REQUIRE(cli::run(arguments, {text, text, text}, GameList{start.games}, {}) == 0);
        return text.str();
    };
    CodeBits ten{'D'};
    ten.put(10, 8);
    {
        Player player{start};
        player.press(control(Key::Digit6));
        CHECK(player.offers("Add One"));
        player.host().copied = ten.text();
        player.press(control(Key::V));
        CHECK_HAS(player.words(), "Reach 10.");
        player.click({"Double", "Double", "Double", "Double"});
        CHECK_HAS(player.words(), "16 is past 10.");
        player.click({"Undo", "Add One", "Undo"});
    }
    Player player{start};
    player.click({"Go to Games", "Play Doubling"});
    CHECK_HAS(player.words(), "Number = 4\n");
    player.click({"Redo", "Double"});
    CHECK_HAS(player.words(), "Stars = 3\n");
    player.host().copied.clear();
    CHECK(player.code() == ten.text());

    player.click({"Go to Progress", "Game: Doubling"});
    CHECK_HAS(player.words(), "Par or better = 1\n");
    CHECK_HAS(command({"stats", "--csv"}), "doubling,doubling,Plain,From a code," + ten.text());
    player.click({"Go to Today", "Play today's Doubling"});
    CHECK(player.code() + "\n" == command({"new", "doubling", "--daily", "2026-12-25"}));
}

}  // namespace
}  // namespace parlour::testing
