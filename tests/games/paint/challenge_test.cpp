#include "games/paint/rules/generator/challenge.hpp"

#include <set>
#include "games/paint/rules/generator/quality.hpp"
#include "games/paint/rules/peel.hpp"
#include "games/paint/solver/analysis.hpp"
#include "support/boards.hpp"
#include "support/testing.hpp"

namespace parlour::testing::paint_tests {
namespace {

using namespace paint;

TEST_CASE("a week's challenges rise in par, are worth solving, and never change") {
    const Date monday = parse_date("2026-12-21").value();
    // What shared/tools/obvious_player.py takes on each.
    constexpr std::array obvious{11, 15, 12, 19, 26, 24, 34};
    constexpr std::array pars{5, 7, 8, 10, 11, 12, 14};
    std::string endings;
    for (int day = 0; day < 7; ++day) {
        const auto [picture, game] = challenge_for(monday + std::chrono::days{day});
        CHECK(painted(picture.cleared(), game) == picture);
        CHECK(solve(picture.cleared(), picture).lower_bound == pars.at(day));
        CHECK(std::ssize(game) == pars.at(day));
        CHECK(obvious_moves(picture) == obvious.at(day));
        CHECK(
            5 * std::ranges::count_if(
                    game, [](const Move& move) { return !move.where.row && !move.where.column; }) <=
            pars.at(day));
        const std::string code = code_of(picture);
        endings += code.substr(code.size() - 4);
    }
    CHECK(endings == "NY7RCH0AC2J9W64ADMSE9A4ZCMHF");
}

TEST_CASE("new --challenge prints a date's code, for Quick Colour alone") {
    CHECK(run_parlour({"new", "paint", "--challenge", "2026-12-21"}).out ==
          code_of(challenge_for(parse_date("2026-12-21").value()).picture) + '\n');
    CHECK_HAS(run_parlour({"new", "ball", "--challenge"}).err, "--challenge is for Quick Colour");
    CHECK(run_parlour({"new", "paint", "--challenge", "2026-02-30"}).status == 2);
    CHECK(run_parlour({"new", "paint", "--challenge", "--daily"}).status == 2);
    CHECK(run_parlour({"new", "paint", "--challenge", "--par", "5"}).status == 2);
}

TEST_CASE("a line that shows in one cell counts as a single cell") {
    const std::vector<Move> game{{Paint::Red, {.row = 0}},
                                 {Paint::Blue, {.column = 1}},
                                 {Paint::Green, {.cell = Cell{2, 0}}}};
    CHECK(single_cell_moves(game, {2, 3}) == 2);
}

TEST_CASE("a perfect game peels from its end, and its hints never repeat") {
    Random random{8};
    for (int trial = 0; trial < 40; ++trial) {
        const Board target = random_board(random, {5, 6}, random.between(2, 4));
        const std::vector<Move> game = solve(target.cleared(), target).moves;
        std::set<std::string> sentences;
        for (std::size_t index = game.size(); index-- > 0;) {
            const auto later = std::span{game}.subspan(index + 1);
            CHECK_FALSE(left_to_peel(later, target.cleared(), target).empty());
            CHECK(check_peel(game[index], later, target));
            const Board position = painted(target.cleared(), std::span{game}.first(index));
            CHECK(sentences
                      .insert(hint_text(std::span{game}.subspan(index), position, HintStep::Colour))
                      .second);
        }
        CHECK(left_to_peel(game, target.cleared(), target).empty());
    }
    CHECK_HAS(error_of(check_peel({Paint::Red, {.row = 0}}, {}, board_of("RB\nWB"))),
              "cell (1, 2) is blue");
}

TEST_CASE(
    "a review's better move is perfect, has no idle cell, and keeps the player's lines if any "
    "can") {
    Random random{9};
    for (int trial = 0; trial < 40; ++trial) {
        const Board target = random_board(random, {4, 4}, 3);
        const Board bare = target.cleared();
        const Solution best = solve(bare, target);
        const auto is_perfect = [&](const Move& move) {
            return solve(painted(bare, move), target).length() < best.length();
        };
        const Move played{target[{0, 0}], {0, trial % 2 == 0 ? std::nullopt : std::optional{0}}};
        if (is_perfect(played)) continue;
        const Move better = nearest_perfect_move(played, bare, target, best);
        CHECK(is_perfect(better));
        if (better.where.cell)
            CHECK_FALSE(is_perfect({better.paint, {better.where.row, better.where.column}}));
        const bool a_cell_mends_it = std::ranges::any_of(target.size().cells(), [&](Cell cell) {
            return is_perfect({played.paint, {played.where.row, played.where.column, cell}});
        });
        if (a_cell_mends_it)
            CHECK(Move{better.paint, {better.where.row, better.where.column}} == played);
    }
}

}  // namespace
}  // namespace parlour::testing::paint_tests
