#include <array>

#include "engine/replay.hpp"
#include "games/ball/rules/rules.hpp"

namespace parlour::ball {
namespace {

template <int Boxes, Temper Ball>
GameRecord hidden(Random& random) {
    return unplayed<Rules>(random_puzzle(random, Boxes, Ball));
}

constexpr std::array stages{
    Stage{"middle", "The Middle",
          "Open the middle box first: even a miss then tells you where the ball is.",
          hidden<3, Temper::Sly>},
    Stage{"again", "Halve Again", "After a miss, open the middle of what is left.",
          hidden<7, Temper::Plain>},
    Stage{"slack", "Room to Spare",
          "Ten boxes have no middle. Any box will do that leaves seven or fewer on each side.",
          hidden<10, Temper::Plain>},
    Stage{"sly", "A Sly Ball",
          "This ball dodges to the larger side, so luck cannot save a lopsided guess.",
          hidden<15, Temper::Sly>},
    Stage{"doubling", "Twice the Boxes", "Twice as many boxes cost only one more guess.",
          hidden<31, Temper::Sly>},
    Stage{"average", "Add and Halve",
          "When there are too many to count, add the two ends and halve the sum.",
          hidden<100, Temper::Sly>},
    Stage{"thousand", "A Thousand in Ten",
          "Ten halvings are enough for a thousand boxes. You can type a box's number.",
          hidden<1000, Temper::Sly>},
    Stage{"lie", "One Lie",
          "This ball may lie once. A box is ruled out only when two answers point away from it.",
          hidden<7, Temper::Lying>},
    Stage{"weigh", "Weigh the Doubt",
          "A bright box takes two answers to rule out, and a dim one takes one. So split the "
          "bright ones first.",
          hidden<20, Temper::Lying>},
};

}  // namespace

Ladder ladder() { return stages; }

}  // namespace parlour::ball
