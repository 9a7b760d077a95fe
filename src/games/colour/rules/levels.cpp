#include "games/colour/rules/rules.hpp"

#include <array>

#include "engine/replay.hpp"
#include "games/colour/rules/one_shot.hpp"

namespace parlour::colour {
namespace {

using Lights = std::array<int, 3>;

GameRecord secret_of(Lights lights, Closeness closeness = Closeness::Relaxed) {
    const auto light = [&](std::size_t index) {
        return static_cast<std::uint8_t>(lights.at(index));
    };
    return unplayed<Rules>({{light(0), light(1), light(2)}, closeness});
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

template <Closeness Wanted>
GameRecord any_colour(Random& random) {
    return unplayed<Rules>(random_puzzle(random, Wanted));
}

template <bool FromMemory>
GameRecord five_colours(Random& random) {
    return unplayed<OneShot>(random_round(random, FromMemory));
}

constexpr int live_levels = 6;
constexpr std::array level_table{
    DealtLevel{"one", "One Light",
               "Only one of the three lights is on. Slide it until the ring vanishes, then Guess.",
               one_light},
    DealtLevel{"grey", "Greys", "Equal amounts of red, green and blue make a grey.", grey},
    DealtLevel{"two", "Two Lights",
               "Lights add up: red and green make yellow, and green and blue make cyan.",
               two_lights},
    DealtLevel{"pastel", "Pastels", "To make a colour paler, turn up its weakest lights.", pastel},
    DealtLevel{"brown", "Browns", "Brown is a dim orange: some red, less green, and a little blue.",
               brown},
    DealtLevel{"sharp", "Any Colour",
               "Get the hue first and the brightness after. Only a near twin wins.",
               any_colour<Closeness::Sharp>},
    DealtLevel{
        "blind", "Blind Mixing",
        "The ring shows only after a guess, and arrows then say which way each light must go.",
        any_colour<Closeness::Relaxed>},
    DealtLevel{"exact", "Three Searches",
               "Only the exact numbers win. After each guess, halve all three ranges at once.",
               any_colour<Closeness::Exact>},
    DealtLevel{"one-shot", "One Shot",
               "Read the three lights by eye, with one guess at each of five colours.",
               five_colours<false>},
    DealtLevel{"memory", "From Memory",
               "Each colour shows for three seconds, so put it into words before it goes.",
               five_colours<true>},
};

}  // namespace

std::vector<Level> levels() { return dealt_levels("colour", level_table); }

Mode mode_of_level(int index) { return index < live_levels ? Mode::Live : Mode::Classic; }

}  // namespace parlour::colour
