#include "base/perception.hpp"
#include "engine/session.hpp"
#include "games/colour/rules/rules.hpp"
#include "support/testing.hpp"

namespace parlour::testing::colour_tests {
namespace {

using namespace colour;

constexpr Rgb secret{120, 80, 200};

TEST_CASE("guesses and hints are counted, and a hint needs a guess") {
    Session<Rules> game{{secret}};
    CHECK_HAS(error_of(game.play(AskForHint{})), "Make a guess first");
    game.play(Guess{black});
    game.play(AskForHint{});
    CHECK_FALSE(game.can_undo());
    game.play(Guess{secret});
    CHECK(game.outcome() == Outcome::Won);
    CHECK(game.state().guesses == 2);
    CHECK(game.state().hints == 1);
    CHECK(game.state().mode == Mode::Classic);
}

TEST_CASE("giving up ends the game, and one live guess marks it") {
    Session<Rules> game{{secret}};
    game.play(Guess{black, Mode::Live});
    game.play(Guess{white, Mode::Classic});
    game.play(GiveUp{});
    CHECK(game.outcome() == Outcome::GaveUp);
    CHECK(game.state().mode == Mode::Live);
    CHECK_FALSE(game.play(Guess{secret}).has_value());
}

TEST_CASE("a hint says how to change the guess, and a lot is more than 24") {
    CHECK(hint_text({95, 104, 200}, secret, HintStyle::Graded) ==
          "make red a lot larger, make green a little smaller, keep blue");
    CHECK(hint_text({96, 105, 201}, secret, HintStyle::Graded) ==
          "make red a little larger, make green a lot smaller, make blue a little smaller");
    CHECK(hint_text({95, 104, 200}, secret, HintStyle::Plain) ==
          "make red larger, make green smaller, keep blue");
}

TEST_CASE("each level wins within its own distance") {
    for (int red = 100; red <= 140; ++red) {
        const Rgb guess{static_cast<std::uint8_t>(red), secret.green, secret.blue};
        CHECK(wins({secret, Closeness::Relaxed}, guess) == (delta_e(guess, secret) <= 3));
        CHECK(wins({secret, Closeness::Sharp}, guess) == (delta_e(guess, secret) <= 1));
        CHECK(wins({secret, Closeness::Exact}, guess) == (red == secret.red));
    }
    CHECK(wins({secret, Closeness::Relaxed}, {127, 80, 200}));
    CHECK_FALSE(wins({secret, Closeness::Sharp}, {127, 80, 200}));
    CHECK_FALSE(wins({secret, Closeness::Relaxed}, {140, 80, 200}));
}

}  // namespace
}  // namespace parlour::testing::colour_tests
