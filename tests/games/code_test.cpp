#include <set>
#include "engine/code_bits.hpp"
#include "engine/daily.hpp"
#include "engine/game_list.hpp"
#include "engine/replay.hpp"
#include "games/ball/rules/rules.hpp"
#include "games/change/rules/rules.hpp"
#include "games/colour/rules/one_shot.hpp"
#include "games/colour/rules/rules.hpp"
#include "games/knapsack/rules/rules.hpp"
#include "games/list.hpp"
#include "games/paint/rules/rules.hpp"
#include "support/boards.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

/// Any game's code as it is written again after reading it, or else empty.
std::string reread(std::string_view code) {
    return GameList{all_games()}.read_code(code).value_or(GameRecord{}).code;
}

template <Game G>
G::Puzzle through_a_code(const typename G::Puzzle& puzzle) {
    return decode<G>(encode<G>(puzzle)).value();
}

TEST_CASE("seeds give the pinned codes, in every version") {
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
        // The changelog gives this way to the dailies of 0.2.0.
        std::vector<std::string> earlier{"new", game, "--seed",
                                         fmt::format("daily {} 2026-12-25", game)};
        if (game == "ball") earlier.insert(earlier.end(), {"--boxes", "100"});
        CHECK(run_parlour(earlier).out == daily + "\n");
        CHECK(reread(seeded) == seeded);
    }
    CHECK(run_parlour({"new", "ball", "--daily", "2027-02-29"}).status == 2);
    const std::string code = run_parlour({"new", "paint", "--seed", "x", "--par", "5"}).out;
    CHECK(run_parlour({"solve", code}).out.starts_with("Par 5 (proven)"));
}

TEST_CASE("a code holds the puzzle itself, and is short") {
    Random random{41};
    for (const paint::Size size : {paint::Size{1, 1}, {8, 12}, {32, 32}, {5, 31}}) {
        const paint::Board board = random_board(random, size);
        CHECK(through_a_code<paint::Rules>({size, board}).target == board);
    }
    CHECK(encode<paint::Rules>({{8, 12}, random_board(random, {8, 12})}).size() < 70);

    const std::string code = encode<colour::Rules>({rgb(0x123456), colour::Closeness::Sharp});
    const auto secret = decode<colour::Rules>(code).value();
    CHECK((code.size() < 20 && !has(code, "123456") && secret.secret == rgb(0x123456) &&
           secret.closeness == colour::Closeness::Sharp));
    const auto boxes = through_a_code<ball::Rules>({1000, 999, ball::Temper::Sly});
    CHECK((boxes.boxes == 1000 && boxes.ball == 999 && boxes.temper == ball::Temper::Sly));
    const change::CoinSet coins{{99'999, 7, 3}};
    const auto question = through_a_code<change::Listing>({change::amount_range.high, coins});
    CHECK((question.amount == change::amount_range.high && question.coins == coins));
    const knapsack::Puzzle sack =
        knapsack::parse_puzzle("9.25, 999999, 0", "6, 5, 0", "1000").value();
    CHECK(through_a_code<knapsack::Rules>(sack) == sack);
    const auto round = colour::random_round(random, true);
    CHECK(through_a_code<colour::OneShot>(round).secrets == round.secrets);
}

TEST_CASE("a code survives a chat or an email, and every one-letter typo is caught") {
    const std::string code = "K-G7X2ZZ7R8XR747C45FN00FS";
    for (const char* typed :
         {"k-g7x2zz7r8xr747c45fn00fs", " K\u2013G7X2ZZ7R\r\n> 8XR747\u00A0C45FNOOFS. ",
          "`KG7X2ZZ7R8XR747C45FN00FS`"})
        CHECK(reread(typed) == code);
    for (std::size_t place = 2; place < code.size(); ++place) {
        for (const char digit : std::string_view{"0123456789ABCDEFGHJKMNPQRSTVWXYZ"}) {
            std::string typo = code;
            typo[place] = digit;
            CHECK(reread(typo).empty() == (typo != code));
        }
        CHECK(reread(code.substr(0, place)).empty());
    }
    CHECK_HAS(run_parlour({"play", "C-Y5ERJZHD4F"}).err, "has a typo");
}

TEST_CASE("a well-formed code of a puzzle that cannot be played is refused") {
    CHECK(reread(encode<ball::Rules>({10, 11})).empty());
    CHECK(reread(encode<change::Rules>({7, change::CoinSet{{4, 2}}})).empty());
    CHECK(reread(encode<change::Rules>({200, change::CoinSet{{5, 2, 1}}, change::Goal::EveryWay}))
              .empty());
}

TEST_CASE("random bits are either refused, or are the one code of their puzzle") {
    const GameList games{all_games()};
    Random random{42};
    std::set<char> letters_read;
    int refused = 0;
    for (int trial = 0; trial < 20'000; ++trial) {
        CodeBits bits{random.pick(std::string{"PFCRBMEWKZ"})};
        // Mostly zeros, which make the small numbers that puzzles have.
        for (int bit = random.between(1, 130); bit > 0; --bit)
            bits.put(random.between(0, 3) == 0 ? 1 : 0, 1);
        const Result<GameRecord> game = games.read_code(bits.text());
        refused += game ? 0 : 1;
        if (!game) continue;
        CHECK(game->code == bits.text());
        letters_read.insert(bits.letter());
    }
    CHECK((refused > 0 && letters_read.size() >= 4 && !letters_read.contains('Z')));
}

TEST_CASE("stored moves are replayed through the rules before use") {
    Session<paint::Rules> game{{{3, 3}, board_of("RRR\nWBW\nWWW")}};
    game.play({paint::Paint::Red, {.row = 0}});
    game.play({paint::Paint::Green, {.column = 2, .cell = paint::Cell{1, 0}}});
    GameRecord saved = record_of(game);
    game.undo();
    add_entry(saved, {Act::Undo}, game);
    CHECK(format_entries(saved.entries) == "R1,0,0,0 G0,3,2,1 undo");
    const auto again = replay<paint::Rules>(saved).value();
    CHECK((again.state() == game.state() && again.can_redo()));
    CHECK_FALSE(replay<ball::Rules>(saved).has_value());
    for (const char* moves : {" ", "undo", "R1,0,0,0 redo", "R4,0,0,0", "Q1,0,0,0", "R1,0,0",
                              "R0,0,0,0", "R0,0,1,0", "R1,0,0,0 B0,0,2,2 R1,0,0,0"}) {
        saved.entries = parse_entries(moves);
        CHECK_FALSE(replay<paint::Rules>(saved).has_value());
    }
}

}  // namespace
}  // namespace parlour::testing
