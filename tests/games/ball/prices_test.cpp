#include <set>

#include "games/ball/solver/analysis.hpp"
#include "games/ball/teaching/teaching.hpp"
#include "support/testing.hpp"

namespace parlour::ball {
namespace {

using testing::error_of;
using testing::run_parlour;

/// Tries every plan against every place of the ball, and remembers nothing.
int sure_money(std::span<const int> prices) {
    int least = prices.empty() ? 0 : std::numeric_limits<int>::max();
    for (std::size_t box = 0; box < prices.size(); ++box)
        least = std::min(least, prices[box] + std::max(sure_money(prices.first(box)),
                                                       sure_money(prices.subspan(box + 1))));
    return least;
}

TEST_CASE("priced boxes: par is the least sure money, and only a game with no mistake makes it") {
    Random random{3};
    for (int trial = 0; trial < 300; ++trial) {
        const Puzzle puzzle = priced_puzzle(any_prices(random, random.between(2, 9)));
        const int least = sure_money(puzzle.prices);
        CHECK(decode<Rules>(encode<Rules>(puzzle)).value().prices == puzzle.prices);
        CHECK(perfect_game(puzzle).state().paid == least);

        Session<Rules> game{puzzle};
        bool mistaken = false;
        while (game.playing()) {
            const Range left = game.state().possible;
            REQUIRE(game.play(
                {random.between(static_cast<int>(left.low), static_cast<int>(left.high))}));
            mistaken |= was_mistake(game, game.move_count());
        }
        CHECK(Rules::assess(game).par == least);
        CHECK(game.state().paid >= least);
        CHECK((Rules::assess(game).grade == Grade::Perfect) == !mistaken);
    }
}

TEST_CASE("priced boxes: a hint gives its sums, and a box that is ruled out is refused") {
    const Puzzle puzzle = priced_puzzle({3, 9, 1, 4, 4, 7, 2, 8});
    const Costs costs{puzzle.prices};
    CHECK(costs.par() == 14);
    CHECK(paid_by(Habit::Middle, costs) == 17);
    CHECK(hint_text(costs, costs.all()) ==
          "Open box 3, for $1. If the ball is lower, you pay at most $12 more, and if higher, $13. "
          "Box "
          "4, in the middle, would cost $3 more.");
    Session<Rules> game{puzzle};
    REQUIRE(game.play({3}));
    CHECK(error_of(game.play({2})) == "Box 2 is already ruled out.");
}

TEST_CASE("priced boxes: a student's variant is another shelf with the same par") {
    Random random{4};
    const Puzzle puzzle = priced_puzzle(tricky_prices(random, 10));
    std::set<std::string> codes;
    for (int student = 0; student < 20; ++student) {
        const std::string code =
            priced_exercise(puzzle)->variant(Random{random.next()})->fresh_game().code;
        const Costs costs{decode<Rules>(code).value().prices};
        CHECK((costs.par() == Costs{puzzle.prices}.par() && beats_every_habit(costs)));
        codes.insert(code);
    }
    CHECK(codes.size() == 20);
}

TEST_CASE("priced boxes: the command line makes, solves, prints and refuses them") {
    const std::string code{trim(run_parlour({"new", "ball", "--prices", "3,9,1,4"}).out)};
    CHECK(run_parlour({"new", "ball", "--prices", "$3 $9 $1 $4"}).out == code + '\n');
    CHECK_HAS(run_parlour({"solve", code, "--json"}).out, R"("prices": [3, 9, 1, 4], "par": 13)");
    CHECK_HAS(exercise(code)->worksheet(), "$9");
    CHECK_HAS(exercise(code)->answer_key(), "Par is <b>$13</b>");

    CHECK_HAS(run_parlour({"new", "ball", "--prices", "3"}).err, "from 2 to 20 prices");
    CHECK_HAS(run_parlour({"new", "ball", "--prices", "3,0"}).err, "The price of box 2");
    CHECK_HAS(run_parlour({"new", "ball", "--prices", "3,4", "--boxes", "5"}).err,
              "2 prices for 5 boxes");
    CHECK_HAS(run_parlour({"new", "ball", "--priced", "--lying"}).err, "cannot lie");
    CHECK_HAS(run_parlour({"new", "ball", "--priced", "--boxes", "21"}).err, "At most 20");
    CHECK_HAS(run_parlour({"play", "ball", "--priced", "--text"}).err, "in the window");
}

}  // namespace
}  // namespace parlour::ball
