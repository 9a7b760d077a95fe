#include "engine/shared_game.hpp"

#include "engine/deal.hpp"
#include "engine/share_text.hpp"
#include "games/ball/solver/analysis.hpp"
#include "games/list.hpp"
#include "games/paint/rules/generator/challenge.hpp"
#include "support/boards.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

GameRecord with_entries(GameRecord game, std::string_view entries) {
    game.entries = parse_entries(entries);
    return game;
}

TEST_CASE("a shared game keeps its standing moves, its help, its day and any name") {
    const GameList games{all_games()};
    const GameRecord game =
        with_entries(unplayed<paint::Rules>(puzzle_of(board_of("RR\nBB"))),
                     "G1,1,0,0 undo R1,0,0,0 hint Y0,0,2,2 undo B2,0,0,0 undo redo end undo");
    const Date date = parse_date("2027-03-01").value();
    for (const std::string name : {"", "Ana", "%s ##<b>{}", "Żółć 小明 🙂"}) {
        const std::string code = code_of(SharedGame{game, name, date, true});
        const SharedGame read =
            read_shared_game("Beat this: https://example.org/#" + code + " !", games).value();
        CHECK(format_entries(read.game.entries) == "helped R1,0,0,0 B2,0,0,0");
        CHECK((read.name == name && read.day == date && read.is_reply));
        CHECK(games.read_code(code).value().code == game.code);
    }
    CHECK(read_shared_game(code_of(SharedGame{game, " a\nb" + std::string(30, 'c')}), games)
              .value()
              .name == "a?b" + std::string(17, 'c'));
}

TEST_CASE("a link cannot claim a game that its moves do not make, or a daily that it is not") {
    const GameList games{all_games()};
    const Date date = parse_date("2027-03-01").value();
    const auto opened = [&](const GameRecord& game) {
        return DealPuzzle{"ball", DealPuzzle::Shared{code_of(SharedGame{game}), date}}.run(games);
    };
    const GameRecord ten = unplayed<ball::Rules>({10, 7});
    for (const char* entries : {"", "G5", "G5 end", "G11 G7", "G7 G7", "X7"})
        CHECK_HAS(error_of(opened(with_entries(ten, entries))), "do not finish");
    CHECK(opened(with_entries(ten, "G5 G7")).value().from<origin::Free>());

    const std::string daily = daily_puzzle(*games.find("ball"), date).code;
    CHECK(
        opened(record_of(perfect_game(decode<ball::Rules>(daily).value()))).value().header.origin ==
        Origin{origin::Day{date}});
}

TEST_CASE("any bits after a puzzle read as some moves and a printable name") {
    const GameList games{all_games()};
    Random random{5};
    for (int trial = 0; trial < 1000; ++trial) {
        CodeBits bits{shared_game_letter};
        bits.put_code(encode<ball::Rules>({10, 7}));
        for (int words = random.between(0, 6); words > 0; --words) bits.put(random.next(), 64);
        const SharedGame shared = read_shared_game(bits.text(), games).value();
        CHECK(printable(shared.name) == shared.name);
        // Too many moves for a code leave only the puzzle's.
        const std::string again = code_of(shared);
        CHECK((again == shared.game.code ||
               read_shared_game(again, games).value().game == shared.game));
    }
}

TEST_CASE("the longest daily, at twice par and with a long name, leaves room in 300 characters") {
    paint::Board target{paint::challenge_size};
    GameRecord game = unplayed<paint::Rules>(puzzle_of(target));
    for (int move = 0; move < 2 * paint::challenge_pars.high; ++move)
        game.entries.push_back({Act::Move, fmt::format("{}11,9,11,9", "RBGYW"[move % 5])});
    const auto length_with = [&](std::string_view letter) {
        std::string name;
        for (std::size_t count = 0; count < longest_shared_name; ++count) name += letter;
        return code_of(SharedGame{game, name, parse_date("2027-03-07").value()}).size();
    };
    CHECK(length_with("ż") <= 240);
    CHECK(length_with("語") <= 268);
}

TEST_CASE("a picture's squares are green but for the moves that lost ground") {
    const GameList games{all_games()};
    GameRecord game = with_entries(unplayed<paint::Rules>(puzzle_of(board_of("RRR\nWWW\nBBB"))),
                                   "R1,0,0,0 G0,0,3,3 Y0,0,3,1 B3,0,0,0 end");
    game.result = {Outcome::Won, 4, 4, 2, 2};
    game.header.origin = origin::Day{parse_date("2026-12-29").value()};
    const std::vector<ShareLine> lines =
        game_lines({game, "", game.from<origin::Day>()->date},
                   RecapGames{{game}}.run(games, {}).front(), 12, games);
    CHECK(to_string(lines.at(0)) == "Parlour · Quick Colour · 29 Dec · streak 12");
    CHECK(to_string(lines.at(1)) == "🟩🟨🟨🟩 4, par 2");
}

}  // namespace
}  // namespace parlour::testing
