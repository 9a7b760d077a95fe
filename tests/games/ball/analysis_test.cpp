#include "games/ball/solver/analysis.hpp"
#include "engine/session.hpp"
#include "support/testing.hpp"

namespace parlour::testing::ball_tests {
namespace {

using namespace ball;

TEST_CASE("par, and the guesses that keep it sure, equal those of brute force") {
    std::vector<int> worst_case{0};
    for (int boxes = 1; boxes <= 70; ++boxes) {
        const auto after_opening = [&](int box) {
            return 1 + std::max(worst_case[box - 1], worst_case[boxes - box]);
        };
        int best = boxes;
        for (int box = 1; box <= boxes; ++box) best = std::min(best, after_opening(box));
        worst_case.push_back(best);
        CHECK(par(boxes) == best);
        const Puzzle puzzle{boxes};
        for (int box = 1; box <= boxes; ++box)
            CHECK(gives_up_guarantee(puzzle, Rules::start(puzzle), {box}) ==
                  (after_opening(box) > best));
    }
    CHECK(safe_guesses({10}, Rules::start({10})) == Range{3, 8});
}

TEST_CASE("a lucky win is not perfect") {
    const auto grade_of = [](int ball, const std::vector<int>& guesses) {
        Session<Rules> game{{10, ball}};
        for (const int box : guesses) game.play({box});
        return grade(game.puzzle(), game.states(), game.moves());
    };
    CHECK(grade_of(1, {3, 1}) == Grade::Perfect);
    CHECK(grade_of(1, {1}) == Grade::Close);
    CHECK(grade_of(5, {1, 2, 3, 4, 5}) == Grade::Won);
}

TEST_CASE("a sly ball never contradicts itself, and only perfect play makes par") {
    Random random{12};
    for (int trial = 0; trial < 500; ++trial) {
        Session<Rules> game{random_puzzle(random, random.between(2, 40), Temper::Sly)};
        while (game.playing()) {
            const Range possible = game.state().possible;
            const int by_hint = std::stoi(hint_text(game.puzzle(), game.state()).substr(9));
            game.play({trial % 4 == 0 ? by_hint
                                      : random.between(static_cast<int>(possible.low),
                                                       static_cast<int>(possible.high))});
        }
        const std::int64_t found = game.state().possible.low;
        for (std::size_t index = 0; index + 1 < game.moves().size(); ++index) {
            CHECK(game.states()[index + 1].answer ==
                  (game.moves()[index].box < found ? Answer::ToTheLeft : Answer::ToTheRight));
        }
        const Grade earned = grade(game.puzzle(), game.states(), game.moves());
        CHECK((earned == Grade::Perfect) == (game.state().guesses == par(game.puzzle().boxes)));
        CHECK(earned != Grade::Close);
        if (trial % 4 == 0) CHECK(earned == Grade::Perfect);
    }
}

TEST_CASE("the seed decides a sly ball's ties") {
    CHECK(Rules::apply({3, 1, Temper::Sly}, Rules::start({3}), {2}).value().answer ==
          Answer::ToTheRight);
    CHECK(Rules::apply({3, 3, Temper::Sly}, Rules::start({3}), {2}).value().answer ==
          Answer::ToTheLeft);
}

TEST_CASE("the decision tree follows the guesses, and halves elsewhere") {
    const std::vector<Guess> guesses{{1}, {4}};
    const std::vector<TreeNode> tree = decision_tree(7, guesses);
    std::vector<int> depths;
    for (int box = 1; box <= 7; ++box) depths.push_back(tree[box].depth);
    CHECK(depths == std::vector{1, 3, 4, 2, 4, 3, 4});
    CHECK((tree[4].played && tree[4].parent == 1 && !tree[6].played));
}

}  // namespace
}  // namespace parlour::testing::ball_tests
