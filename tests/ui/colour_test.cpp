#include "games/colour/rules/rules.hpp"
#include "support/player.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

Start seeded() { return on_seed("colour", "ring"); }

Rgb secret() {
    Random random = Random::from_text("ring");
    return colour::random_puzzle(random, {}).secret;
}

std::optional<Rgb> ring_of(Player& player) {
    return player.quad_colour_at(player.area("Canvas").at(0.3F, 0.5F));
}

TEST_CASE("with no game the canvas is white and the buttons explain themselves") {
    Player player{{.address = "colour/free"}};
    CHECK_HAS(player.words(), "Press the New Game button to start a game.");
    CHECK(ring_of(player) == white);
    for (const std::string button : {"Guess", "Hint", "I Give Up!"}) {
        player.click(button);
        CHECK_HAS(player.words(), button + " works only during a game.");
    }
    player.type("Green", "77");
    player.click("New Game");
    CHECK_HAS(player.words(), "Press Guess to make a guess; Hint for a hint.");
    CHECK_HAS(player.words(), "Green = 0\n");
}

TEST_CASE("Live follows the sliders; Classic shows a mix only once it is guessed") {
    Player player{seeded()};
    player.click_at(player.area("Red track").at(1, 0.5F));
    CHECK(ring_of(player) == rgb(0xFF0000));
    CHECK_HAS(player.words(), "Guesses = 0");
    player.click("Ring: Classic");
    CHECK(ring_of(player) == secret());
    player.click("Guess");
    player.click_at(player.area("Blue track").at(1, 0.5F));
    player.press({Key::Left, Key::Left});
    CHECK_HAS(player.words(), "Hex = #FF00FD");
    CHECK(ring_of(player) == rgb(0xFF0000));
}

TEST_CASE("a bad number or hex code gets a message and costs no guess") {
    Player player{seeded()};
    for (const std::string typed : {"300", "abc"}) {
        player.type("Red", typed);
        player.press({Key::Enter});
        CHECK_HAS(player.words(), "Red must be a whole number from 0 to 255, not \"" + typed);
        player.click("Guess");
    }
    CHECK_HAS(player.words(), "Hex = #000000");
    player.type("Red", "999");
    player.press({Key::Enter});
    player.send({platform::TextInput{'3'}});
    CHECK_HAS(player.words(), "Red = 3\n");
    player.type("Hex", "#12");
    player.click("Guess");
    CHECK_HAS(player.words(), "six digits");
    CHECK_HAS(player.words(), "Guesses = 0");
}

TEST_CASE("guesses and hints are numbered, and a win reports both") {
    Player player{seeded()};
    player.press({Key::H});
    CHECK_HAS(player.words(), "Make a guess first");
    player.press({Key::Enter});
    CHECK_HAS(player.words(), "Guess 1: red 0, green 0, blue 0");
    player.press({Key::H});
    player.click({"Hints: Plain", "Hint"});
    CHECK_HAS(player.words(),
              "Hint 1: " + colour::hint_text(black, secret(), colour::HintStyle::Graded));
    CHECK_HAS(player.words(), "Hint 2: make red larger, make green larger, make blue larger");
    player.type("Hex", to_hex(secret()));
    player.press({Key::Enter});
    CHECK_HAS(player.words(), "You got it in 2 guesses and 2 hints!");
}

TEST_CASE("the closeness decides whether a near miss wins, and giving up shows the answer") {
    Rgb near = secret();
    near.blue ^= 1;
    Player player{seeded()};
    player.type("Hex", to_hex(near));
    SUBCASE("Relaxed") {
        player.click("Guess");
        CHECK_HAS(player.words(), "You got it!");
    }
    SUBCASE("Exact") {
        player.click({"Win at: Exact", "Guess", "I Give Up!", "Yes, Give Up"});
        CHECK_HAS(player.words(), fmt::format("The secret colour was red {}, green {}, blue {}",
                                              secret().red, secret().green, secret().blue));
    }
}

TEST_CASE("Tab goes from field to field, and typing triggers no shortcut") {
    Player player{seeded()};
    player.press({Key::Enter});
    player.type("Red", "12");
    player.send({platform::KeyPress{Key::Tab}, platform::TextInput{'3'}, platform::KeyPress{Key::H},
                 platform::TextInput{'h'}});
    CHECK_HAS(player.words(), "Green = 3h");
    CHECK_HAS(player.words(), "Hints = 0");
    player.press(control(Key::N));
    CHECK_HAS(player.words(), "Green = 0\n");
}

}  // namespace
}  // namespace parlour::testing
