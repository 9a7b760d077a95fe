#include "games/ball/rules/rules.hpp"
#include "games/ball/solver/analysis.hpp"
#include "games/change/rules/rules.hpp"
#include "games/colour/rules/rules.hpp"
#include "games/knapsack/rules/rules.hpp"
#include "support/player.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

/// Tall enough to show all of any Workbench.
constexpr platform::PixelSize tall{1280, 1200};

/// Sets a slider by the keys, from its lowest value.
void set_slider(Player& player, const std::string& name, int steps) {
    player.click(name + " slider");
    player.press({Key::Home});
    for (; steps > 0; --steps) player.press({Key::Right});
}

TEST_CASE("the Workbench is a window that moves, resizes, collapses and closes") {
    Player player{{.address = "ball/free"}};
    player.press({Key::F2});
    const auto window = [&] { return player.area("Workbench window"); };
    const ui::Rect before = window();
    const ui::Point title{before.centre().x, before.y + 10};
    player.drag({title, title + ui::Point{-100, -2}, title + ui::Point{-300, -10}});
    CHECK((window().x == before.x - 300 && window().y == before.y - 10));
    const ui::Point grip = window().at(1, 1) - ui::Point{4, 4};
    player.drag({grip, grip + ui::Point{20, -20}, grip + ui::Point{100, -100}});
    CHECK((window().width == before.width + 100 && window().height == before.height - 100));
    player.click_at(window().at(0, 0) + ui::Point{18, 16});
    CHECK((window().height < 40 && !player.offers("Play This")));
    player.click_at(window().at(1, 0) + ui::Point{-18, 16});
    CHECK_FALSE(find_area(player.scene(), "Workbench window").has_value());
    player.click("Workbench");
    CHECK(player.offers("Play This"));
}

TEST_CASE("Tab goes into the Workbench and stays there, and its edits outlast closing it") {
    Player player{{.address = "knapsack/free"}, tall};
    player.click("Ball 1");
    player.press({Key::F2, Key::Tab, Key::Right});
    CHECK_HAS(player.words(), "Capacity slider = 4\n");
    for (int presses = 0; presses < 40; ++presses) {
        player.press({Key::Tab});
        CHECK(focus_in(player.scene()) != "Check");
    }
    player.press({Key::F2, Key::F2});
    CHECK_HAS(player.words(), "Capacity slider = 4\n");
    player.press({Key::Escape});
    CHECK_FALSE(player.offers("Play This"));
}

TEST_CASE("a copy that is much like a puzzle in play does not give its answer away") {
    Player player{{}, tall};
    for (const auto& [game, nudge] : {std::pair{"Play today's Knapsack", "Balls: +"},
                                      {"Play today's Change Maker", "Coin 1: +"}}) {
        player.click({"Go to Today", game, "Workbench", nudge});
        CHECK_HAS(player.words(), "much like a puzzle that you are playing");
        CHECK_FALSE(
            (has(player.words(), "The best sack") || has(player.words(), "The fewest coins =")));
    }
    player.click({"#knapsack/free", "Mode: Same size", "Workbench", "Balls: +"});
    CHECK_HAS(player.words(), "Hidden while you play it");
    CHECK_FALSE(has(player.words(), "In the best sack"));
}

TEST_CASE("no Workbench slider changes the game in progress") {
    for (const GameModule& game : all_games()) {
        CAPTURE(game.title);
        Player player{on_seed(game.key, "bench"), tall};
        const std::string before = player.words();
        player.press({Key::F2});
        int moved = 0;
        for (const ui::Scene::Item& item : ui::Scene{player.scene()}.items) {
            if (item.name == "Workbench window") break;
            if (item.role != ui::Role::Slider || !player.offers(item.name)) continue;
            const std::string bench = player.words();
            player.slide(item.name, 0.85F);
            moved += player.words() != bench ? 1 : 0;
        }
        CHECK(moved > 0);
        player.press({Key::F2});
        CHECK(player.words() == before);
    }
}

TEST_CASE("the Workbench looks the same whatever the secret in play") {
    const auto bench_of = [](const Start& start) {
        Player player{start};
        player.press({Key::F2});
        if (player.offers("Ball: By hand")) player.click("Ball: By hand");
        return player.words();
    };
    CHECK(bench_of(on_puzzle<ball::Rules>({10, 3})) == bench_of(on_puzzle<ball::Rules>({10, 8})));
    CHECK(bench_of(on_puzzle<colour::Rules>({rgb(0x102030)})) ==
          bench_of(on_puzzle<colour::Rules>({rgb(0xF0A070)})));
}

TEST_CASE("Quick Colour's Workbench weaves the command line's picture for a seed and a par") {
    Player player{{.address = "paint/free"}};
    player.press({Key::F2});
    set_slider(player, "Par", 2);
    set_slider(player, "Seed", 6);
    const std::string code = run_parlour({"new", "paint", "--seed", "7", "--par", "5"}).out;
    CHECK_HAS(player.words(), "Preview = " + code);
    CHECK_HAS(player.words(), " 5\n0\nrows from the top\n12\n");
    player.click("Play This");
    CHECK_HAS(player.words(), "Par = 5\n");
    CHECK(player.code() + "\n" == code);
}

TEST_CASE("a lying ball's Workbench gives its par, and makes another lying ball") {
    Player player{on_puzzle<ball::Rules>({10, 3, ball::Temper::Lying})};
    player.press({Key::F2});
    const int par = ball::par({10, 3, ball::Temper::Lying});
    REQUIRE(par > ball::par(10));
    CHECK_HAS(player.words(), fmt::format("{} guesses", par));
    player.click("Play This");
    CHECK(decode<ball::Rules>(player.code()).value().temper == ball::Temper::Lying);

    Player many{on_puzzle<ball::Rules>({1000, 3})};
    many.press({Key::F2});
    many.click({"Ball: Lying", "Play This"});
    CHECK(decode<ball::Rules>(many.code()).value().boxes == ball::most_boxes_for_a_liar);
}

TEST_CASE("a secret that was set by hand makes an assisted game, and a random one does not") {
    Player player{{.address = "ball/free"}};
    player.click({"Workbench", "Boxes: −", "Boxes: −", "Boxes: −", "Ball: By hand"});
    set_slider(player, "In box", 3);
    CHECK_HAS(player.words(), "Guesses that halving takes = 0 3 2 3 1 3 2 3\n");
    player.click({"Play This", "Box 4"});
    CHECK_HAS(player.words(), "Stars = 2\n");
    player.click({"Workbench", "Play This"});
    const int hidden = decode<ball::Rules>(player.code()).value().ball;
    for (const int box : {4, hidden < 4 ? 2 : 6, hidden}) player.click(fmt::format("Box {}", box));
    CHECK_HAS(player.words(), "Stars = 3\n");

    player.click({"#colour/free", "Workbench", "Win at: Exact"});
    player.slide("Its red slider", 1 - 1e-3F);
    set_slider(player, "Its green", 0);
    set_slider(player, "Its blue", 0);
    // The first column of the published matrix, encoded as sRGB.
    CHECK_HAS(player.words(), "Protanopia = #6D5F00");
    player.click("Play This");
    player.type("Hex", "red");
    player.click("Guess");
    CHECK_HAS(player.words(), "Exact match!");
    CHECK_HAS(player.words(), "Stars = 2\n");
}

TEST_CASE("Change Maker's Workbench charts each amount but the one in play") {
    Player player{on_puzzle<change::Rules>({6, change::CoinSet{{4, 3, 1}}}), tall};
    player.press({Key::F2});
    CHECK_HAS(player.words(), "Hidden while you play it");
    CHECK_HAS(player.words(), "The fewest coins = 0 1 2 1 1 2 0 2 2 3 3 ");
    CHECK_HAS(player.words(), "Coins wasted by taking the largest first = 0 0 0 0 0 0 0 0 0 0 1 ");
    player.click({"Amount: +", "Coin 3: +"});
    CHECK_HAS(player.words(), "To pay 7¢\n2 coins");
    set_slider(player, "Amount", 0);
    CHECK_HAS(player.words(), "These coins cannot make that amount.");
    CHECK_FALSE(player.offers("Play This"));
    set_slider(player, "Amount", 7);
    player.click({"Goal: Find all", "Play This"});
    CHECK_HAS(player.words(), "Find every way to pay exactly 8¢");
}

TEST_CASE("Knapsack's Workbench keeps its sliders and its fields in step") {
    Player player{{.address = "knapsack/free"}, tall};
    player.press({Key::F2});
    CHECK_HAS(player.words(), "Hidden while you play it");
    player.type("Values", "9 7 7");
    player.type("Weights", "6 5 5");
    player.type("Capacity", "10");
    CHECK_HAS(player.words(), "Ball 1 weight slider = 6\n");
    CHECK_HAS(player.words(), "In the best sack = balls 2 and 3\n");
    CHECK_HAS(player.words(), "The best sack, in $ = 0 0 0 0 0 7 9 9 9 9 14 16 ");
    CHECK_HAS(player.words(), "Lost by grabbing the best-looking, in $ = 0 0 0 0 0 0 0 0 0 0 5 0 ");
    set_slider(player, "Ball 2 value", 3);
    CHECK_HAS(player.words(), "Values = 9, 3, 7\n");
    player.click("Play This");
    CHECK(player.code() ==
          encode<knapsack::Rules>(knapsack::parse_puzzle("9 3 7", "6 5 5", "10").value()));
}

}  // namespace
}  // namespace parlour::testing
