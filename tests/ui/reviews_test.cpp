#include "games/ball/rules/rules.hpp"
#include "games/colour/solver/analysis.hpp"
#include "support/player.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

TEST_CASE("hints mark the sliders, and the result card names the secret and races binary search") {
    const Start launch = on_seed("colour", "a");
    Random random = Random::from_text("a");
    const colour::Puzzle puzzle = colour::random_puzzle(random, {});
    REQUIRE(puzzle.secret == rgb(0x274F6E));
    Player player{launch};
    player.type("Hex", "gray");
    player.press({Key::Enter, Key::H});
    CHECK_HAS(player.words(), "Red is 0 to 103");
    CHECK_HAS(player.words(), "Blue is 104 to 127");
    CHECK_HAS(player.words(), "24.7 off");
    player.click("Sliders: HSV");
    player.type("Hue", "206");
    player.type("Saturation", "65");
    player.type("Value", "43");
    player.click("Guess");
    for (const char* part :
         {"Stars = 3", "#274F6E, nearest to darkslateblue", "Convergence", "Halving takes 4"})
        CHECK_HAS(player.words(), part);
    player.click("Review");
    CHECK_HAS(player.words(), "Guess 1: you were 24.7 off; binary search was");
    player.click("Step 3");
    CHECK_HAS(player.words(), "you had stopped after 2 guesses");
}

TEST_CASE("one-shot rounds hide the mix, and feed the report on the eye") {
    Player player{{.address = "colour/free"}};
    player.click("Mode: One shot");
    for (int colour = 0; colour < 10; ++colour) {
        Rgb guess = player.quad_colour_at(player.area("Canvas").centre()).value();
        const Rgb secret = guess;
        guess.blue = 255;
        player.type("Hex", to_hex(guess));
        CHECK(player.quad_colour_at(player.area("Canvas").at(0.3F, 0.5F)) == secret);
        player.click("Guess");
        CHECK_HAS(player.words(), fmt::format("{}, exactly", secret.red));
        CHECK(player.quad_colour_at(player.area("Canvas").at(0.3F, 0.5F)) == guess);
        player.click(colour % 5 == 4 ? "Play Again" : "Next Colour");
    }
    player.click({"Levels", "Your Eye"});
    CHECK_HAS(player.words(), "Blind guesses = 10");
}

TEST_CASE("from memory, the colour is hidden after a few seconds") {
    Player player{{.address = "colour/free"}};
    player.click({"Mode: One shot", "Colour: From memory"});
    CHECK_FALSE(find_area(player.scene(), "Canvas").has_value());
    player.click("Show Colour");
    CHECK((player.offers("Guess") && player.offers("Red slider")));
    CHECK(player.quad_colour_at(player.area("Canvas").centre()) == black);
}

TEST_CASE("the ball's review flags only the guess that gave up the guarantee") {
    Player player{on_puzzle<ball::Rules>({10, 9})};
    CHECK_HAS(player.words(), "Par = 4");
    player.click({"Box 3", "Box 4", "Box 5", "Box 6", "Box 7", "Box 8", "Box 10", "Box 9", "Review",
                  "Step 1"});
    CHECK_HAS(player.words(), "cut 10 boxes to 7. Par was still guaranteed.");
    player.click("Step forward");
    CHECK_HAS(player.words(), "only box 7 kept it sure");
    player.click("Step forward");
    CHECK_HAS(player.words(), "making par needed luck");
}

TEST_CASE("Change Maker judges greedy, steps through the recursion, and counts huge amounts") {
    Player player{{.address = "change/free"}};
    CHECK_HAS(player.words(), "Yes. With these coins");
    player.click("Coins: Your own");
    player.type("Your own coins", "4 3 1");
    player.type("Amount", "6");
    CHECK_HAS(player.words(), "It first fails at 6¢");
    player.click({"Step Through", "Play or pause"});
    CHECK_HAS(player.words(), "That is all: 4 ways.");
    player.press({Key::Escape});
    player.type("Amount", "1000000000000000000");
    CHECK_HAS(player.words(), "There are 41,666,666,666,666,667,000,000,000,000,000,001 ways");
}

TEST_CASE("Change Maker's review shows the coin that cost the best finish") {
    Player player{on_seed("change", "t")};
    while (player.offers("Hint") && !has(player.words(), "too large") &&
           !has(player.words(), "paid in full"))
        player.press({Key::Digit1});
    player.click({"Give Up", "Yes, Give Up", "Review"});
    CHECK_HAS(player.words(), "Greedy, always the largest that fits");
    CHECK_HAS(player.words(), "was a mistake: you could have finished in");
}

TEST_CASE("Knapsack's review compares yours, greedy and best, and steps through the table") {
    Player player{{.address = "knapsack/free"}, {1280, 1200}};
    player.click({"Ball 1", "Ball 2", "Ball 4", "Check"});
    CHECK_HAS(player.words(), "any swap for a cheaper one only loses");
    player.click({"Mode: Weights", "Workbench"});
    player.type("Values", "9 7 7");
    player.type("Weights", "6 5 5");
    player.type("Capacity", "10");
    player.click({"Play This", "Ball 1", "Check", "Hint"});
    CHECK_HAS(player.words(), "Take out ball 1");
    player.click({"Ball 1", "Ball 2", "Ball 3", "Check"});
    CHECK_HAS(player.words(), "Stars = 2");
    player.click("Review");
    CHECK_HAS(player.words(),
              "Your first check fell $5 short. Greedy packing, which grabs whatever looks best, "
              "fell $5 short.");
    player.click({"See the Table", "Table 3,10"});
    CHECK_HAS(player.words(), "without ball 3, $9. With it, $7 + $7 = $14. Keep $14.");
}

}  // namespace
}  // namespace parlour::testing
