#include <array>

#include "engine/replay.hpp"
#include "games/ball/rules/rules.hpp"

namespace parlour::ball {
namespace {

template <int Boxes, Temper Ball>
GameRecord hidden(Random& random) {
    return unplayed<Rules>(random_puzzle(random, Boxes, Ball));
}

/// Deals priced boxes until they pass the test.
template <int Boxes, bool (*Suits)(const Costs&)>
GameRecord priced(Random& random) {
    Prices prices = any_prices(random, Boxes);
    while (!Suits(Costs{prices})) prices = any_prices(random, Boxes);
    return unplayed<Rules>(priced_puzzle(prices));
}

bool one_middle_is_better(const Costs& costs) {
    const auto [cheaper, dearer] =
        std::minmax({costs.starting_with(costs.all(), 2), costs.starting_with(costs.all(), 3)});
    return cheaper == costs.par() && dearer >= cheaper + 3;
}

bool money_must_be_split(const Costs& costs) {
    return paid_by(Habit::Middle, costs) > costs.par() + 2 &&
           paid_by(Habit::MiddleByPrice, costs) == costs.par();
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
    DealtLevel{"average", "Add and Halve",
               "When there are too many to count, add the two ends and halve the sum.",
               hidden<100, Temper::Sly>},
    DealtLevel{"tags", "Price Tags",
               "Now you pay for each box that you open. One of the two middle boxes makes the "
               "search cheaper.",
               priced<4, one_middle_is_better>},
    DealtLevel{
        "money", "Split the Money",
        "Open the box with about as much money on each side, even if it is not the middle one.",
        priced<7, money_must_be_split>},
    DealtLevel{"ahead", "Look Ahead",
               "No simple rule makes par here. Find a plan that never opens the dearest boxes one "
               "after another.",
               priced<8, beats_every_habit>},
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
