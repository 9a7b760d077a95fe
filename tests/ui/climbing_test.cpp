#include "games/ball/rules/rules.hpp"
#include "games/change/rules/rules.hpp"
#include "games/colour/rules/rules.hpp"
#include "games/knapsack/rules/rules.hpp"
#include "support/boards.hpp"
#include "support/player.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

void reopen(Player& player, const std::string& code) {
    player.host().copied = code;
    player.press(control(Key::V));
}

void pack_the_best_sack(Player& player) {
    for (const int ball :
         knapsack::Rules::solve(decode<knapsack::Rules>(player.code()).value()).best)
        player.click(fmt::format("Ball {}", ball + 1));
    player.click("Check");
}

TEST_CASE(
    "the rule of help comes first, and an answer that was seen assists later tries, for good") {
    const Scratch folder;
    const std::string code = encode<knapsack::Rules>(knapsack::handout_puzzle());
    {
        Player player{
            {.address = "knapsack/free", .data_directory = folder.path(), .new_to_help = true}};
        player.click("Hint");
        CHECK_HAS(player.words(), ui::stars_rule);
        player.click({"Not Yet", "Give Up", "Yes, Give Up", "Review"});
        CHECK_HAS(player.words(), "Your sack fell $11 short.");
        CHECK_FALSE(has(player.words(), "first check"));
    }
    Player player{{.data_directory = folder.path(), .seed = 2}};
    reopen(player, code);
    CHECK_HAS(player.words(), "You have seen this puzzle's answer");
    pack_the_best_sack(player);
    CHECK_HAS(player.words(), "Stars = 2");
}

TEST_CASE(
    "a win over par leads to a clean try for par, and a review does not change a finished result") {
    Player player{on_board(board_of("RR\nWW"))};
    const auto win_in_two = [&] {
        player.click({"Row 1, column 1", "Paint red", "Row 1, column 2", "Paint red"});
    };
    win_in_two();
    player.click({"Try for Par", "Row 1", "Paint red"});
    CHECK_HAS(player.words(), "Stars = 3");
    player.click({"Review", "Retry from Start", "Redo"});
    CHECK_HAS(player.words(), "Stars = 3");
    reopen(player, player.code());
    player.click({"Row 1", "Paint red"});
    CHECK_HAS(player.words(), "Stars = 2");
}

TEST_CASE("a ball that is hidden at random is never taken for one that was seen") {
    Player player{on_puzzle<ball::Rules>({2, 1, ball::Temper::Sly})};
    for (int game = 0; game < 6; ++game) {
        player.click({"Box 1", "Box 2"});
        CHECK_HAS(player.words(), "Stars = 3");
        game < 5 ? player.click("Play Again") : reopen(player, player.code());
    }
    CHECK_HAS(player.words(), "You have seen this puzzle's answer");
}

TEST_CASE("a level names its idea, keeps its stars and leads on, up to rated puzzles") {
    const Scratch folder;
    std::string rating;
    {
        Player player{{.address = "knapsack/free", .data_directory = folder.path()}};
        player.click({"Levels", "Play One Price"});
        CHECK_HAS(player.words(), "so only an exact fit matters");
        pack_the_best_sack(player);
        player.click("Next Level");
        pack_the_best_sack(player);

        player.click("Rated Puzzles");
        player.click("Ball 1");
        const std::string begun = player.code();
        player.click({"Free Play", "Levels", "Rated puzzles"});
        CHECK(player.code() == begun);
        player.click("Clear");
        pack_the_best_sack(player);
        rating = player.words().substr(player.words().find("Your rating is now ") + 19, 4);
        CHECK(std::stoi(rating) > 1040);
    }
    Player player{{.address = "knapsack/free", .data_directory = folder.path()}};
    player.click("Levels");
    CHECK_HAS(player.words(), "Stars on One Price = 3");
    CHECK_HAS(player.words(), "Your rating is " + rating);
}

TEST_CASE("a mistake comes back from where it was made, until it is mended") {
    Player player{on_puzzle<change::Rules>({16, change::CoinSet{{10, 4, 3, 1}}})};
    player.click({"Pay 10¢", "Pay 4¢", "Pay 1¢", "Pay 1¢", "Check", "Undo"});
    CHECK_HAS(player.words(), "1¢ to go");
    player.click("Hint");
    CHECK_HAS(player.words(), "Hinted = 4¢ on the tray");
    player.click({"Give Up", "Yes, Give Up", "Levels", "Mistakes"});
    CHECK_HAS(player.words(), "6¢ to go");
    player.click({"Pay 3¢", "Pay 3¢", "Check"});
    CHECK_HAS(player.words(), "No mistakes are left.");

    reopen(player, code_of(board_of("WBW\nRRR\nWBW")));
    player.click({"Column 2", "Paint blue", "Row 2, column 1", "Paint red", "Row 2", "Paint red",
                  "Levels", "Mistakes"});
    CHECK_HAS(player.words(), "Move = 1");
    CHECK_HAS(player.words(), "You played well up to here");
}

TEST_CASE(
    "the day's set leads from puzzle to puzzle, and ends with a total and the time until the "
    "next") {
    Player player{{}};
    player.host().date = parse_date("2026-12-21").value();
    player.host().left_today = 5 * 3600 + 690;
    player.send({});
    player.click({"Play the picture of the day", "Skip", "Back"});
    CHECK_HAS(player.words(), "Par is 5.");
    player.click("Play the picture of the day");
    player.win_picture_by_hints();
    player.click("Next Puzzle");
    for (int colour = 0; colour < 5; ++colour)
        player.click({colour == 0 ? "Show Colour" : "Next Colour", "Red slider", "Guess"});
    player.click("Next Puzzle");
    player.find_the_ball();
    player.click({"Next Puzzle", "Give Up", "Yes, Give Up", "Next Puzzle"});
    pack_the_best_sack(player);

    SUBCASE("on the day") {
        player.click("See the Total");
        CHECK_HAS(player.words(), "New puzzles in 5 h 12 min.");
    }
    SUBCASE("on a later day") {
        player.host().date += std::chrono::days{3};
        player.click("See the Total");
        CHECK_HAS(player.words(), "Monday 21 December 2026");
    }
    player.host().browser = true;
    player.click({"Share", "Copy"});
    const std::vector<std::string_view> lines = split_lines(player.host().copied);
    REQUIRE(lines.size() == 7);
    CHECK(lines[0] == "Parlour · 21 Dec · 9 of 15 stars");
    CHECK(lines[1] == "Quick Colour 🟩🟩🟩🟩🟩 with help");
    CHECK(lines[4] == "Change gave up");
    CHECK(lines[5] == "Knapsack 🟩");
}

TEST_CASE("giving up a daily picture is its result, whatever is played on afterwards") {
    Player player{{}};

    player.click(
        {"#paint/daily", "Give Up", "Yes, Give Up", "Back", "Row 1", "Paint blue", "Go to Today"});

    CHECK_HAS(player.words(), "Gave up");
    player.click("Play the picture of the day");
    CHECK_HAS(player.words(), "Moves = 0");
}

TEST_CASE("a daily given up before any move is shown so") {
    Player player{{}};
    player.click({"#paint/daily", "Give Up", "Yes, Give Up", "Back", "Go to Today"});
    CHECK_HAS(player.words(), "Gave up");
    player.click("Share");
    CHECK_HAS(player.words(), "Quick Colour gave up");
    CHECK(player.words().find("with help") == std::string::npos);
}

TEST_CASE("against a sly ball, the review flags each guess that lost ground") {
    Player player{on_puzzle<ball::Rules>({100, 100, ball::Temper::Sly})};
    for (const int box : {30, 65, 82, 91, 95, 97, 98, 99, 100}) {
        for (const char digit : std::to_string(box))
            player.press({platform::digit_key(digit - '0')});
        player.press({Key::Enter});
        CHECK_FALSE(has(player.words(), "left of"));
    }
    player.click("Review");
    for (int guess = 1; guess <= 9; ++guess) {
        player.click(fmt::format("Step {}", guess));
        CHECK(has(player.words(), "It lost ground") == (guess == 1 || guess == 7));
    }
}

TEST_CASE("the switch shows the closeness of the code that is opened") {
    Player player{{.address = "colour/free"}};
    player.click({"Win at: Exact", "New Game", "Guess"});
    reopen(player, "C-9P23MWAZFE");
    const auto relaxed =
        std::ranges::find(player.scene().items, "Win at: Relaxed", &ui::Scene::Item::name);
    CHECK(relaxed->state.checked);
}

}  // namespace
}  // namespace parlour::testing
