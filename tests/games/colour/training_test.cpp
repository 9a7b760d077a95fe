#include "base/colour_names.hpp"
#include "base/hsv.hpp"
#include "engine/replay.hpp"
#include "engine/session.hpp"
#include "games/colour/rules/one_shot.hpp"
#include "games/colour/solver/analysis.hpp"
#include "games/colour/solver/eye.hpp"
#include "support/testing.hpp"

namespace parlour::testing::colour_tests {
namespace {

using namespace colour;

TEST_CASE("binary search's true worst case is 9, for just one value") {
    std::vector<int> needing(10);
    for (int red = 0; red < 256; ++red)
        ++needing.at(
            binary_search({{static_cast<std::uint8_t>(red), 127, 127}, Closeness::Exact}).size());
    CHECK(needing == std::vector{0, 1, 2, 4, 8, 16, 32, 64, 128, 1});
}

TEST_CASE("stars compare the guesses with binary search's on the same secret and level") {
    const auto grade_after = [](const Puzzle& puzzle, int guesses) {
        Session<Rules> game{puzzle};
        while (game.move_count() + 1 < guesses) game.play(Guess{white});
        game.play(Guess{puzzle.secret});
        return stars_of(game, {}).value().grade;
    };
    const Puzzle puzzle{{31, 127, 127}, Closeness::Exact};
    CHECK(grade_after(puzzle, 2) == Grade::Perfect);
    CHECK(grade_after(puzzle, 3) == Grade::Close);
    CHECK(grade_after(puzzle, 4) == Grade::Won);
    CHECK(grade_after({{127, 127, 127}}, 1) == Grade::Perfect);
}

TEST_CASE("the open ranges are exactly the values that agree with every hint") {
    Random random{13};
    for (int trial = 0; trial < 20; ++trial) {
        const Puzzle puzzle = random_puzzle(random, Closeness::Exact);
        const HintStyle style = trial % 2 == 0 ? HintStyle::Plain : HintStyle::Graded;
        const Rgb first = random_puzzle(random, {}).secret;
        const Rgb second = random_puzzle(random, {}).secret;
        const std::vector<Move> moves{Guess{first}, AskForHint{style}, Guess{black}, Guess{second},
                                      AskForHint{style}};
        const Range open = open_ranges(puzzle, moves)[1];
        for (int green = 0; green < 256; ++green) {
            const Rgb other{puzzle.secret.red, static_cast<std::uint8_t>(green),
                            puzzle.secret.blue};
            const auto agrees = [&](Rgb guess) {
                return hint_text(guess, other, style) == hint_text(guess, puzzle.secret, style);
            };
            CHECK(open.contains(green) == (agrees(first) && agrees(second)));
        }
    }
}

TEST_CASE("a one-shot round is five guesses, scored by CIEDE2000") {
    Random random{14};
    Session<OneShot> round{random_round(random, false)};
    for (const Rgb shown : round.puzzle().secrets) REQUIRE(round.play(shown).has_value());
    CHECK(round.outcome() == Outcome::Won);
    CHECK(points(round.puzzle(), round.state()) == 500);
    CHECK(points(black, white) == 0);
    CHECK(points({127, 80, 200}, {120, 80, 200}) == 97);
}

TEST_CASE("a bias is reported only when enough guesses support it") {
    Random random{15};
    const auto guesses = [&](int count, int blue_bias) {
        std::vector<BlindGuess> made(count, {{}, {100, 100, 100}});
        for (BlindGuess& one : made) {
            for (const Channel channel : all_channels)
                one.guess[channel] = static_cast<std::uint8_t>(
                    random.between(90, 110) + (channel == Channel::Blue ? blue_bias : 0));
        }
        return made;
    };
    CHECK_HAS(describe_bias(guesses(9, 60)), "1 more blind guess ");
    CHECK(describe_bias(guesses(2000, 14)) == "You guess blue 14 too high.");
    int false_alarms = 0;
    for (int player = 0; player < 400; ++player)
        false_alarms += describe_bias(guesses(12, 0)).starts_with("You guess") ? 1 : 0;
    CHECK(false_alarms <= 32);
}

TEST_CASE("colours are read as hex, numbers, rgb() and CSS names") {
    for (const char* text : {"#ff6347", "FF6347", "255,99,71", "255 99 71", "rgb(255, 99, 71)",
                             "RGB(100% 39% 28%);", "Tomato"})
        CHECK(parse_colour(text).value_or(black) == rgb(0xFF6347));
    CHECK(parse_colour("light sea green").value() == rgb(0x20B2AA));
    CHECK_HAS(error_of(parse_colour("300,0,0")), "Red must be");
    for (const char* text : {"255", "1,2", "blurple", ""})
        CHECK_HAS(error_of(parse_colour(text)), "is not a colour");
    CHECK(nearest_css_name({250, 100, 70}) == "tomato");
}

TEST_CASE("every CSS name gives its published colour" * needs_shared()) {
    for (const auto& row : table(shared("data/colour/css_colours.tsv")))
        CHECK(parse_colour(row[0]).value() == parse_hex(row[1]).value());
}

TEST_CASE("HSV converts both ways") {
    CHECK(to_rgb({30, 100, 100}) == rgb(0xFF8000));
    CHECK(to_rgb({360, 50, 80}) == rgb(0xCC6666));
    for (int hue = 0; hue < 360; ++hue) CHECK(to_hsv(to_rgb({hue, 100, 100})).hue == hue);
}

}  // namespace
}  // namespace parlour::testing::colour_tests
