#include "engine/code.hpp"
#include "games/ball/rules/rules.hpp"
#include "support/player.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

TEST_CASE("the ball game reports sides, ignores dimmed boxes and keeps statistics") {
    const Start launch = on_seed("ball", "t", {{"--boxes", "100"}});
    Random random = Random::from_text("t");
    const int first = ball::random_puzzle(random, 100).ball;

    Player player{launch};
    player.click(fmt::format("Box {}", first - 1));
    CHECK_HAS(player.words(), "Too low! Go higher");
    player.click("Box 1");
    CHECK_HAS(player.words(), "already ruled out");
    player.click(fmt::format("Box {}", first));
    CHECK_HAS(player.words(), "Correct! You got it in 2 guesses!");
    player.click("Play Again");
    player.click("Codes");
    player.type("Code", encode<ball::Rules>({10, 4}));
    player.click({"Open", "Box 4"});
    CHECK_HAS(player.words(), "Games played\n2\nAverage guesses\n1.50");
}

TEST_CASE("any number of boxes from 2 to 1,000 can be chosen") {
    Player player{{.address = "ball/free"}};
    CHECK((player.offers("Box 10") && !player.offers("Box 11")));
    player.click({"Boxes: 100", "Boxes: Other", "Boxes slider"});
    player.press({Key::End});
    player.click({"Boxes: +", "Play This"});
    CHECK((player.offers("Box 1000") && !player.offers("Box 1001")));
    player.click({"Boxes: 100", "Boxes: Other", "Boxes slider"});
    player.press({Key::Home});
    player.click({"Boxes: −", "Play This"});
    CHECK((player.offers("Box 2") && !player.offers("Box 3")));
}

TEST_CASE("Change Maker shows the count and every way, in order") {
    Player player{{.address = "change/free"}};
    CHECK_HAS(player.words(), "There are 60 ways to make change for 56¢.");
    const std::string page = player.words();
    CHECK(page.find("Way: 25¢ × 2, 5¢ × 1 and 1¢ × 1") < page.find("Way: 25¢ × 2 and 1¢ × 6"));
    while (player.offers("Next")) player.click("Next");
    CHECK_HAS(player.words(), "Way: 1¢ × 56");
    player.type("Way number", "19");
    player.click("Go");
    CHECK_HAS(player.words(), "Ways 19 to");
    CHECK_HAS(player.words(), "Way: 10¢ × 5, 5¢ × 1 and 1¢ × 1");

    player.click("Coins: UK");
    player.type("Amount", "200");
    CHECK_HAS(player.words(), "There are 73,682 ways to make change for £2.00.");
    player.type("Amount", "0");
    CHECK_HAS(player.words(), "No coins at all");
    player.click("Coins: Your own");
    player.type("Your own coins", "5, 0");
    CHECK_HAS(player.words(), "A coin must be");
    CHECK_FALSE(has(player.words(), "Way: "));
}

TEST_CASE("cells that are pasted into a field stay apart, and a field has a limit") {
    Player player{{.address = "knapsack/free"}, {1280, 1200}};
    const auto paste = [&](std::string_view field, std::string text) {
        player.host().copied = std::move(text);
        player.click(field);
        player.send({control(Key::A), control(Key::V)});
    };
    player.click("Workbench");
    for (const char* cells : {"4\r\n6\r\n2\r\n", "4\t6\t2"}) {
        paste("Values", cells);
        CHECK_HAS(player.words(), "Ball 3 value slider = 2\n");
    }
    paste("Values", "1,200\n300\n");
    CHECK_HAS(player.words(), "\"1,200\" could be one number or more");

    player.click({"#paint/free", "Mode: Studio"});
    paste("Name", "Fox");
    paste("Name", std::string(1'000'000, 'x'));
    CHECK_HAS(player.words(), "Name = Fox\nAt most 60 characters");
}

TEST_CASE("Knapsack plays the user's own values, and shows the best") {
    Player player{{.address = "knapsack/free"}, {1280, 1200}};
    player.click("Workbench");
    player.type("Values", "4, oops");
    CHECK_FALSE(player.offers("Play This"));
    CHECK_HAS(player.words(), "ball 2 must be a number");
    CHECK(player.offers("Ball 5"));
    player.type("Values", "4, 9.5, 1");
    player.type("Capacity", "1");
    player.click({"Play This", "Ball 1", "Ball 2"});
    CHECK_HAS(player.words(), "The sack is full");
    player.click("Check");
    CHECK_HAS(player.words(), "worth $4, but a better one exists");
    player.click({"Give Up", "Yes, Give Up"});
    CHECK_HAS(player.words(), "The best is $9.50, from ball 2.");
}

}  // namespace
}  // namespace parlour::testing
