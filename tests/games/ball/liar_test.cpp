#include <map>

#include "engine/replay.hpp"
#include "games/ball/solver/analysis.hpp"
#include "support/testing.hpp"

namespace parlour::testing::ball_tests {
namespace {

using namespace ball;

/// By trying every box, even one that is ruled out, on the count of lies that each box would take.
int by_every_guess(const std::vector<int>& lies, std::map<std::vector<int>, int>& known) {
    if (std::ranges::min(lies) == 2) return 0;
    if (known.contains(lies)) return known.at(lies);
    int best = 99;
    for (int box = 0; box < std::ssize(lies); ++box) {
        int worst = 0;
        for (const int side : {-1, 1}) {
            std::vector<int> next = lies;
            for (int other = 0; other < std::ssize(lies); ++other)
                next[other] = other == box
                                  ? 2
                                  : std::min(2, lies[other] + ((other - box) * side > 0 ? 1 : 0));
            worst = std::max(worst, next == lies ? 99 : by_every_guess(next, known));
        }
        best = std::min(best, 1 + worst);
    }
    return known[lies] = best;
}

TEST_CASE("a lying ball's par, and what each position needs, agree with trying every guess") {
    for (int boxes = 2; boxes <= 12; ++boxes) {
        std::map<std::vector<int>, int> known;
        by_every_guess(std::vector(boxes, 0), known);
        CHECK(par(Puzzle{boxes, 1, Temper::Lying}) == known.at(std::vector(boxes, 0)));
        CHECK(std::ranges::all_of(known, [](const auto& position) {
            Doubts doubts;
            for (const int lies : position.first) doubts.push_back(static_cast<Doubt>(lies));
            return guesses_needed(doubts) == position.second;
        }));
    }
}

TEST_CASE(
    "a lying ball lies once at most, hints make par, and a guess that loses ground does not") {
    Random random{4};
    for (int trial = 0; trial < 200; ++trial) {
        Session<Rules> game{
            random_puzzle(random, random.between(2, trial < 20 ? 100 : 30), Temper::Lying)};
        int slips = 0;
        while (game.playing()) {
            const Range possible = game.state().possible;
            const int by_hint = std::stoi(hint_text(game.puzzle(), game.state()).substr(9));
            const Guess guess{trial % 2 == 0 ? by_hint
                                             : random.between(static_cast<int>(possible.low),
                                                              static_cast<int>(possible.high))};
            slips += loses_ground(game.state(), guess) ? 1 : 0;
            game.play(guess);
        }
        int lies = 0;
        for (int index = 0; index + 1 < game.move_count(); ++index)
            lies += (game.moves()[index].box < game.moves().back().box) !=
                            (game.states()[index + 1].answer == Answer::ToTheLeft)
                        ? 1
                        : 0;
        CHECK(lies == (find_lie(game) ? 1 : 0));
        CHECK(game.move_count() == par(game.puzzle()) + slips);
        CHECK((Rules::assess(game).grade == Grade::Perfect) == (slips == 0));
        if (trial % 2 == 0) CHECK(slips == 0);
        CHECK(replay<Rules>(record_of(game)).value().outcome() == Outcome::Won);
    }
}

TEST_CASE("a lying ball has a flag and a limit") {
    CHECK(run_parlour({"new", "ball", "--lying", "--seed", "1"}).out.starts_with("Y-"));
    CHECK_HAS(run_parlour({"new", "ball", "--lying", "--boxes", "101"}).err, "at most 100 boxes");
    CHECK_FALSE(decode<Rules>(encode<Rules>({101, 1, Temper::Lying})));
}

}  // namespace
}  // namespace parlour::testing::ball_tests
