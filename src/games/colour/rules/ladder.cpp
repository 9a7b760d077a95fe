#include "games/colour/rules/rules.hpp"

#include <array>

#include "engine/replay.hpp"
#include "games/colour/rules/one_shot.hpp"

namespace parlour::colour {
namespace {

using Lights = std::array<int, 3>;

GameRecord secret_of(Lights lights, Level level = Level::Relaxed) {
    const auto light = [&](std::size_t index) {
        return static_cast<std::uint8_t>(lights.at(index));
    };
    return unplayed<Rules>({{light(0), light(1), light(2)}, level});
}

GameRecord in_any_order(Lights lights, Random& random) {
    random.shuffle(lights);
    return secret_of(lights);
}

GameRecord one_light(Random& random) { return in_any_order({random.between(90, 240)}, random); }

GameRecord grey(Random& random) {
    const int light = random.between(60, 210);
    return secret_of({light, light, light});
}

GameRecord two_lights(Random& random) {
    return in_any_order({255, random.between(110, 245)}, random);
}

GameRecord pastel(Random& random) {
    return in_any_order({255, random.between(190, 235), random.between(140, 185)}, random);
}

GameRecord brown(Random& random) {
    const int red = random.between(100, 170);
    return secret_of({red, red * random.between(50, 68) / 100, red * random.between(10, 35) / 100});
}

template <Level Closeness>
GameRecord any_colour(Random& random) {
    return unplayed<Rules>(random_puzzle(random, Closeness));
}

template <bool FromMemory>
GameRecord five_colours(Random& random) {
    return unplayed<OneShot>(random_round(random, FromMemory));
}

constexpr int live_stages = 6;
constexpr std::array stages{
    Stage{"one", "One Light",
          "Only one of the three lights is on. Slide it until the ring vanishes, then Guess.",
          one_light},
    Stage{"grey", "Greys", "Equal amounts of red, green and blue make a grey.", grey},
    Stage{"two", "Two Lights",
          "Lights add up: red and green make yellow, and green and blue make cyan.", two_lights},
    Stage{"pastel", "Pastels", "To make a colour paler, turn up its weakest lights.", pastel},
    Stage{"brown", "Browns", "Brown is a dim orange: some red, less green, and a little blue.",
          brown},
    Stage{"sharp", "Any Colour",
          "Get the hue first and the brightness after. Only a near twin wins.",
          any_colour<Level::Sharp>},
    Stage{
        "blind", "Blind Mixing",
        "The ring shows only after a guess. Hints are free, and say which way each light must go.",
        any_colour<Level::Relaxed>},
    Stage{"exact", "Three Searches",
          "Only the exact numbers win. After each hint, halve all three ranges at once.",
          any_colour<Level::Exact>},
    Stage{"one-shot", "One Shot",
          "Read the three lights by eye, with one guess at each of five colours.",
          five_colours<false>},
    Stage{"memory", "From Memory",
          "Each colour shows for three seconds, so put it into words before it goes.",
          five_colours<true>},
};

}  // namespace

Ladder ladder() { return stages; }

Mode mode_of_stage(int index) { return index < live_stages ? Mode::Live : Mode::Classic; }

}  // namespace parlour::colour
