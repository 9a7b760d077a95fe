#include "games/paint/rules/generator/challenge.hpp"

#include <ranges>

#include "games/paint/files/levels.hpp"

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

TEST_CASE("a perfect game peels from its end, a line or a cell at a time, with no colour named") {
    Random random{8};
    for (int trial = 0; trial < 40; ++trial) {
        const Board target = random_board(random, {5, 6}, random.between(2, 4));
        const std::vector<Move> game = solve(target.cleared(), target).moves;
        std::vector<Move> plan;
        for (const Move& move : std::views::reverse(game)) {
            CHECK_FALSE(left_to_peel(plan, target.cleared(), target).empty());
            CHECK(paint_to_peel(move.where, plan, target) == move.paint);
            for (const Selection& part : move.where.parts())
                plan = with_peeled(plan, part, target).value_or(plan);
        }
        CHECK(left_to_peel(plan, target.cleared(), target).empty());
        CHECK(plan.size() == game.size());
    }
}

TEST_CASE("the advice on a line that cannot be peeled always leads to something that can") {
    Random random{9};
    for (int trial = 0; trial < 40; ++trial) {
        const Board target = trial == 0 ? picture::target_board("10-signal-flag.png")
                                        : random_board(random, {4, 5}, 3);
        std::vector<Move> plan;
        while (!left_to_peel(plan, target.cleared(), target).empty()) {
            std::vector<Selection> possible;
            std::vector<std::string> refusals;
            for (const Cell cell : target.size().cells()) {
                for (const Selection& line : Selection{cell.row, cell.column}.parts()) {
                    const Result<Paint> paint = paint_to_peel(line, plan, target);
                    paint ? possible.push_back(line) : refusals.push_back(paint.error().message);
                }
            }
            for (const std::string& refusal : refusals) {
                if (has(refusal, "peeled already")) continue;
                CHECK_HAS(refusal,
                          possible.empty() ? "peel a cell" : "Another line is all one colour");
            }
            const Selection next =
                possible.empty()
                    ? Selection{.cell = left_to_peel(plan, target.cleared(), target).front()}
                    : random.pick(possible);
            plan = with_peeled(plan, next, target).value();
        }
    }
}

TEST_CASE("a plan never repeats a move that was made, whether that came in time or too soon") {
    const Board target = board_of("WBW\nRRR\nWBW");
    const Move under{Paint::Blue, {.column = 1}};
    const Move over{Paint::Red, {.row = 1}};
    const std::vector plan{over, under};
    for (const std::vector<Move>& made : {std::vector<Move>{}, {under}, {over}, {over, under}})
        CHECK(game_of_plan(made, plan, target) == std::vector{under, over});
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
