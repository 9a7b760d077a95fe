#include "engine/session.hpp"
#include "games/ball/rules/rules.hpp"
#include "support/testing.hpp"

namespace parlour::testing::ball_tests {
namespace {

using namespace ball;

TEST_CASE("a guess is placed relative to the correct box, and rules boxes out") {
    Session<Rules> game{{.boxes = 10, .ball = 3}};
    game.play({5});
    CHECK(game.state().answer == Answer::ToTheRight);
    CHECK(game.state().possible == Range{1, 4});
    game.play({1});
    CHECK(game.state().answer == Answer::ToTheLeft);
    game.play({9});
    CHECK(game.state().possible == Range{2, 4});
    CHECK_FALSE(game.play({11}).has_value());
    CHECK_FALSE(game.can_undo());
    game.play({3});
    CHECK(game.outcome() == Outcome::Won);
    CHECK(game.state().guesses == 4);
}

TEST_CASE("there are from 2 to 1,000 boxes, and the ball can be in any") {
    CHECK(parse_box_count("2").value() == 2);
    CHECK(parse_box_count("1,000").value() == 1000);
    for (const char* text : {"1", "1001", "ten"})
        CHECK_HAS(error_of(parse_box_count(text)), "from 2 to 1,000");
    Random random{5};
    std::vector<int> seen(11);
    for (int game = 0; game < 300; ++game) seen.at(random_puzzle(random, 10).ball) = 1;
    CHECK(seen == std::vector{0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1});
}

TEST_CASE("the tally averages the finished games") {
    Totals totals;
    CHECK(totals.average() == "-");
    totals.add({.guesses = 2});
    totals.add({.guesses = 5});
    CHECK(totals.average() == "3.50");
}

}  // namespace
}  // namespace parlour::testing::ball_tests
