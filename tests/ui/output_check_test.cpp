#include "support/player.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

TEST_CASE("pasted output gets the command line's verdict, which follows the question") {
    Player player{{}};
    player.host().copied = "10 1\n5 5 1\n%s ##done\n";
    player.click({"#class", "Class: Check", "Program for: Change", "Paste Output"});
    CHECK_HAS(player.words(), "Give the amount");
    CHECK_HAS(player.words(), "%s ##done");
    player.type("Amount", "11");
    const Ran ran = run_parlour({"check", "change", "11", "-"}, player.host().copied);
    CHECK_HAS(player.words(), ran.out.substr(7, ran.out.size() - 8));
    CHECK_HAS(player.words(), "Wrong");

    player.click("Program for: Ball");
    player.host().copied = "5 too low\n7 correct";
    player.press(control(Key::V));
    CHECK_HAS(player.words(), "No reply contradicts another, in 2 guesses");
    player.drop("game.txt", "5 higher");
    CHECK_HAS(player.words(), "Unclear");
    player.type("Too low", "higher");
    CHECK_HAS(player.words(), "The last game is not finished");
    player.drop("game.bin", std::string(100, '\0'));
    CHECK_HAS(player.words(), "It is not a text file.");
    CHECK(!has(player.words(), "Unclear"));
}

}  // namespace
}  // namespace parlour::testing
