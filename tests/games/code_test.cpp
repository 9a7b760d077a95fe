#include "games/code_text.hpp"
#include "games/daily.hpp"
#include "games/replay.hpp"
#include "support/boards.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

TEST_CASE("seeds and dates give the pinned codes, in every version") {
    const std::vector<std::array<std::string, 3>> pinned{
        {"paint", "P-GEXTK2KFSJFT8EWDWS1QK5RGHJWH0V49EP1Z7ZTWKCCPTWPFB125Z7FQBQ9PZG2N",
         "P-GEMDC2J4V7393H8G1C34AM0KX2PG92DS9YCPHASTR5F35S11YHEZAP2GRAMM0S01"},
        {"colour", "C-Y5ERJZHD4E", "C-58FD9X21DH"},
        {"ball", "B-2W3MHZH58", "B-5DQ3RHDCX"},
        {"change", "M-SMYYJ28VY1P6", "M-N5MDW7XRHJ4F"},
        {"knapsack", "K-G7X2ZZ7R8XR747C45FN00FS", "K-AN7V3ASE5MZQCKRWJNAZ8ED"},
    };
    for (const auto& [game, seeded, daily] : pinned) {
        CHECK(run_parlour({"new", game, "--seed", "class-3b"}).out == seeded + "\n");
        CHECK(run_parlour({"new", game, "--daily", "2026-12-25"}).out == daily + "\n");
        CHECK(encode(decode(seeded).value()) == seeded);
    }
    CHECK(run_parlour({"new", "ball", "--daily", "2027-02-29"}).status == 2);
    const std::string code = run_parlour({"new", "paint", "--seed", "x", "--par", "5"}).out;
    CHECK(run_parlour({"solve", code}).out.starts_with("Par 5 (proven)"));
}

TEST_CASE("a code holds the puzzle itself, and is short") {
    Random random{41};
    for (const paint::Size size : {paint::Size{1, 1}, {8, 12}, {32, 32}, {5, 31}}) {
        const paint::Board board = random_board(random, size);
        CHECK(std::get<paint::Puzzle>(decode(encode(paint::Puzzle{size, board})).value()).target ==
              board);
    }
    CHECK(encode(paint::Puzzle{{8, 12}, random_board(random, {8, 12})}).size() < 70);

    const std::string code = encode(colour::Puzzle{rgb(0x123456), colour::Level::Sharp});
    const auto secret = std::get<colour::Puzzle>(decode(code).value());
    CHECK((code.size() < 20 && !has(code, "123456") && secret.secret == rgb(0x123456) &&
           secret.level == colour::Level::Sharp));
    const auto boxes =
        std::get<ball::Puzzle>(decode(encode(ball::Puzzle{1000, 999, true})).value());
    CHECK((boxes.boxes == 1000 && boxes.ball == 999 && boxes.sly));
    const change::CoinSet coins{{99'999, 7, 3}};
    const auto question = std::get<change::Question>(
        decode(encode(change::Question{change::amount_range.high, coins})).value());
    CHECK((question.amount == change::amount_range.high && question.coins == coins));
    const knapsack::Puzzle sack =
        knapsack::parse_puzzle("9.25, 999999, 0", "6, 5, 0", "1000").value();
    CHECK(std::get<knapsack::Puzzle>(decode(encode(sack)).value()) == sack);
    const auto round = colour::random_round(random, true);
    CHECK(std::get<colour::OneShot::Puzzle>(decode(encode(round)).value()).secrets ==
          round.secrets);
}

TEST_CASE("a code survives a chat or an email, and every one-letter typo is caught") {
    const std::string code = "K-G7X2ZZ7R8XR747C45FN00FS";
    for (const char* typed :
         {"k-g7x2zz7r8xr747c45fn00fs", " K\u2013G7X2ZZ7R\r\n> 8XR747\u00A0C45FNOOFS. ",
          "`KG7X2ZZ7R8XR747C45FN00FS`"})
        CHECK(encode(decode(typed).value()) == code);
    for (std::size_t place = 2; place < code.size(); ++place) {
        for (const char digit : std::string_view{"0123456789ABCDEFGHJKMNPQRSTVWXYZ"}) {
            std::string typo = code;
            typo[place] = digit;
            CHECK(decode(typo).has_value() == (typo == code));
        }
        CHECK_FALSE(decode(code.substr(0, place)).has_value());
    }
    CHECK_HAS(run_parlour({"play", "C-Y5ERJZHD4F"}).err, "has a typo");
}

TEST_CASE("a well-formed code of a puzzle that cannot be played is refused") {
    CHECK_FALSE(decode(encode(ball::Puzzle{10, 11})).has_value());
    CHECK_FALSE(decode(encode(change::Puzzle{7, change::CoinSet{{4, 2}}})).has_value());
    CHECK_FALSE(
        decode(encode(change::Puzzle{200, change::CoinSet{{5, 2, 1}}, change::Goal::EveryWay}))
            .has_value());
    Random random{42};
    for (int trial = 0; trial < 2000; ++trial) {
        CodeBits bits{random.pick(std::string{"PFCRBMEWKZ"})};
        for (int digit = random.between(1, 30); digit > 0; --digit) bits.put(random.next(), 5);
        if (const Result<AnyPuzzle> puzzle = decode(bits.text()))
            CHECK(encode(*puzzle) == bits.text());
    }
}

TEST_CASE("stored moves are replayed through the rules before use") {
    Session<paint::Rules> game{{{3, 3}, board_of("RRR\nWBW\nWWW")}};
    game.play({paint::Paint::Red, {.row = 0}});
    game.play({paint::Paint::Green, {.column = 2, .cell = paint::Cell{1, 0}}});
    game.undo();
    SavedGame saved = write_down(game, {});
    CHECK(saved.moves == "R1,0,0,0 G0,3,2,1");
    const auto again = replay<paint::Rules>(saved).value();
    CHECK((again.state() == game.state() && again.can_redo()));
    CHECK_FALSE(replay<ball::Rules>(saved).has_value());
    for (const char* moves : {"", "R4,0,0,0", "Q1,0,0,0", "R1,0,0", "R0,0,0,0", "R0,0,1,0",
                              "R1,0,0,0 B0,0,2,2 R1,0,0,0"}) {
        saved.moves = moves;
        CHECK_FALSE(replay<paint::Rules>(saved).has_value());
    }
}

}  // namespace
}  // namespace parlour::testing
