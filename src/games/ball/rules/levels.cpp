#include <array>

#include "engine/replay.hpp"
#include "games/ball/rules/rules.hpp"

namespace parlour::ball {
namespace {

template <int Boxes, Temper Ball>
GameRecord hidden(Random& random) {
    return unplayed<Rules>(random_puzzle(random, Boxes, Ball));
}

constexpr std::array level_table{
    DealtLevel{"middle", "The Middle",
               "Open the middle box first: even a miss then tells you where the ball is.",
               hidden<3, Temper::Sly>},
    DealtLevel{"again", "Halve Again", "After a miss, open the middle of what is left.",
               hidden<7, Temper::Plain>},
    DealtLevel{"slack", "Room to Spare",
               "Ten boxes have no middle. Any box will do that leaves seven or fewer on each side.",
               hidden<10, Temper::Plain>},
    DealtLevel{"sly", "A Sly Ball",
               "This ball dodges to the larger side, so luck cannot save a lopsided guess.",
               hidden<15, Temper::Sly>},
    DealtLevel{"doubling", "Twice the Boxes", "Twice as many boxes cost only one more guess.",
               hidden<31, Temper::Sly>},
    DealtLevel{"average", "Add and Halve",
               "When there are too many to count, add the two ends and halve the sum.",
               hidden<100, Temper::Sly>},
    DealtLevel{"thousand", "A Thousand in Ten",
               "Ten halvings are enough for a thousand boxes. You can type a box's number.",
               hidden<1000, Temper::Sly>},
    DealtLevel{
        "lie", "One Lie",
        "This ball may lie once. A box is ruled out only when two answers point away from it.",
        hidden<7, Temper::Lying>},
    DealtLevel{"weigh", "Weigh the Doubt",
               "A bright box takes two answers to rule out, and a dim one takes one. So split the "
               "bright ones first.",
               hidden<20, Temper::Lying>},
};

}  // namespace

std::vector<Level> levels() { return dealt_levels("ball", level_table); }

}  // namespace parlour::ball
