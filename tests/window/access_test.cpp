#include "base/perception.hpp"
#include "engine/code.hpp"
#include "games/ball/rules/rules.hpp"
#include "games/change/rules/rules.hpp"
#include "games/colour/rules/rules.hpp"
#include "games/knapsack/rules/rules.hpp"
#include "games/paint/rules/rules.hpp"
#include "support/boards.hpp"
#include "support/real_window.hpp"

namespace parlour::testing {
namespace {

/// One window with a known puzzle under way in each game.
struct FiveGames {
    static constexpr Rgb secret{32, 200, 97};
    const change::Puzzle payment{6, change::CoinSet{{4, 3, 1}}, change::Goal::Fewest};
    RealWindow window{{"play", code_of(board_of("WB\nBB\nGW"))}};

    void open(const std::string& code) {
        window.kill();
        window.start({"play", code});
    }
};

TEST_CASE_FIXTURE(FiveGames, "window: all five games are won by keyboard alone") {
    window.xdotool(
        {"key", "Right", "Down", "r", "c", "2", "Down", "space", "7", "Left", "space", "3"});
    window.expect("You matched the target in 3 moves.");

    open(encode<colour::Rules>({secret, colour::Closeness::Exact}));
    window.tab_to("Red slider");
    window.xdotool({"key", "Home", "Prior", "Prior"});
    window.tab_to("Blue slider");
    window.xdotool({"key", "Home", "Prior", "Prior", "Prior", "Prior", "Prior", "Prior", "Right"});
    window.tab_to("Green");
    window.xdotool({"key", "2", "0", "0", "Return"});
    window.expect("You got it in 1 guess");

    open(encode<ball::Rules>({10, 3}));
    window.xdotool({"key", "End", "space", "Home", "Right", "Right", "Return"});
    window.expect("Correct! You got it in 2 guesses!");

    open(encode<change::Rules>(payment));
    window.tab_to("Pay 3¢");
    window.xdotool({"key", "space", "space", "Return"});
    window.expect("That is the best");

    open(encode<knapsack::Rules>(knapsack::handout_puzzle()));
    for (const char* ball : {"Ball 1", "Ball 2", "Ball 4"}) {
        window.tab_to(ball);
        window.xdotool({"key", "space"});
    }
    window.xdotool({"key", "Return"});
    window.expect("That is the best: $11, from balls 1, 2 and 4!");
}

TEST_CASE_FIXTURE(FiveGames, "window: all five games are won by mouse alone") {
    for (const char* name : {"Row 2", "Column 2", "Paint blue", "Row 3, column 2", "Paint white",
                             "Row 3, column 1", "Paint green"})
        window.click(name);
    window.expect("You matched the target in 3 moves.");

    open(encode<colour::Rules>({secret, colour::Closeness::Exact}));
    for (const Channel channel : all_channels) {
        // One short of the secret, and then one turn of the wheel.
        const ui::Rect track = window.area(fmt::format("{} track", name_of(channel)));
        window.click_at(track.at(ui::to_float(secret[channel] - 1) / 255, 0.5F));
        window.xdotool({"click", "4"});
    }
    window.click("Guess");
    window.expect("You got it in 1 guess");

    open(encode<ball::Rules>({10, 3}));
    window.click("Box 10");
    window.expect("to the right of the correct box!");
    window.click("Box 3");
    window.expect("Correct! You got it in 2 guesses!");

    open(encode<change::Rules>(payment));
    for (const char* name : {"Pay 3¢", "Pay 3¢", "Check"}) window.click(name);
    window.expect("That is the best");

    open(encode<knapsack::Rules>(knapsack::handout_puzzle()));
    for (const char* name : {"Ball 1", "Ball 2", "Ball 4", "Check"}) window.click(name);
    window.expect("That is the best: $11, from balls 1, 2 and 4!");
}

/// A fresh server takes the keyboard's own layout back at the first key, and the program then reads
/// that layout. It can miss a change that comes during the reading, so this waits for it to answer.
void press_first_keys(const RealWindow& window) {
    window.xdotool({"key", "F1"});
    window.control("Close");
    window.xdotool({"key", "Escape"});
    window.control("Go to Settings");
}

// The keys are sent by their places on the keyboard, which is how X numbers them.
TEST_CASE("window: shortcuts follow the key's label on AZERTY and QWERTZ, and the keypad works") {
    struct Layout {
        const char* name;
        const char* z_key;
        const char* y_key;
        const char* minus_key;
    };
    const std::vector<std::string> arguments{"play", code_of(board_of("RB\nGY"))};
    RealWindow window{arguments};
    press_first_keys(window);
    int moves = 0;
    for (const Layout layout : {Layout{"fr", "25", "29", "15"}, Layout{"de", "29", "52", "61"}}) {
        CAPTURE(std::string{layout.name});
        REQUIRE(window.run({"setxkbmap", layout.name}) == 0);
        const auto press_with_control = [&](const char* key) {
            window.xdotool({"keydown", "37", "key", key, "keyup", "37"});
        };
        window.xdotool({"key", "r", "10"});  // The top row's first key, which is & on AZERTY.
        window.expect(moves_score(++moves));
        press_with_control(layout.z_key);
        window.expect(moves_score(moves - 1));
        press_with_control(layout.y_key);
        window.expect(moves_score(moves));
        window.click("Go to Settings");
        press_with_control(layout.minus_key);
        window.expect("75%");
        press_with_control("86");  // The keypad's plus.
        window.expect("100%");
        window.click("Back");
    }
    // The keypad's 2 is Down, and then, with Num Lock on, blue.
    window.xdotool({"key", "88", "r", "77", "88"});
    window.expect("Moves = 3\n");
    window.expect("row\u00A02");
}

TEST_CASE("window: Ctrl+plus works where plus needs Shift, and Caps Lock can be Escape") {
    const RealWindow window{{}};
    press_first_keys(window);
    window.click("Go to Settings");
    for (const auto& [layout, plus_key] : {std::pair{"jp", "47"}, {"tr", "13"}, {"ch", "10"}}) {
        CAPTURE(std::string{layout});
        REQUIRE(window.run({"setxkbmap", layout, "-option", "caps:swapescape"}) == 0);
        window.xdotool(
            {"keydown", "37", "keydown", "50", "key", plus_key, "keyup", "50", "keyup", "37"});
        window.expect("125%");
        window.xdotool({"keydown", "37", "key", "19", "keyup", "37"});
        window.expect("100%");
    }
    window.xdotool({"key", "67"});
    window.control("Close");
    window.xdotool({"key", "66"});
    window.control("Go to Settings");
}

/// The fewest points, of a grid of 400, at which any two of the squares look clearly different.
int least_difference(const Image& screen, const std::vector<ui::Rect>& squares, Dichromacy eyes) {
    int least = 400;
    for (auto one = squares.begin(); one != squares.end(); ++one) {
        for (auto two = squares.begin(); two != one; ++two) {
            int differing = 0;
            for (const paint::Cell point : paint::Size{20, 20}.cells()) {
                const auto look = [&](ui::Rect square) {
                    const ui::Point at =
                        square.inset(square.width / 5)
                            .at(ui::to_float(point.column) / 19, ui::to_float(point.row) / 19);
                    return as_seen_with(eyes,
                                        screen.at(static_cast<int>(at.x), static_cast<int>(at.y)));
                };
                if (delta_e(look(*one), look(*two)) > 20) ++differing;
            }
            least = std::min(least, differing);
        }
    }
    return least;
}

TEST_CASE("window: with symbols, the paints differ under all three kinds of colour blindness") {
    const RealWindow window{{"play", code_of(board_of("RBGYOPW\nRRRRRRR"))}};

    const auto worst = [&](const Image& screen) {
        std::array<std::vector<ui::Rect>, 3> places;
        for (const paint::ClassicPaint& info : paint::classic_paints) {
            places[0].push_back(
                window.area("Board").row(0, 2, 0).column(index_of(info.paint), 7, 0));
            places[1].push_back(
                window.area("Target").row(0, 2, 0).column(index_of(info.paint), 7, 0));
            places[2].push_back(window.control(fmt::format("Paint {}", info.name)));
        }
        int least = 400;
        for (const Dichromacy eyes : {Dichromacy::Protan, Dichromacy::Deutan, Dichromacy::Tritan}) {
            for (const auto& squares : places)
                least = std::min(least, least_difference(screen, squares, eyes));
        }
        return least;
    };
    window.click("Show it on the board");
    window.expect("This is the picture");
    CHECK(worst(window.screenshot()) == 0);
    for (const char* name : {"Go to Settings", "Symbols: On", "Back"}) window.click(name);
    window.expect("This is the picture");
    CHECK(window.eventually_shows([&](const Image& screen) { return worst(screen) >= 20; }));
}

}  // namespace
}  // namespace parlour::testing
