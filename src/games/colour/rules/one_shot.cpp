#include "games/colour/rules/one_shot.hpp"

#include <cmath>

#include "base/numbers.hpp"
#include "base/perception.hpp"
#include "games/colour/rules/rules.hpp"

namespace parlour::colour {

OneShot::Puzzle random_round(Random& random, bool from_memory) {
    OneShot::Puzzle round{.from_memory = from_memory};
    for (Rgb& secret : round.secrets) secret = random_puzzle(random, {}).secret;
    return round;
}

int subtlety_of(Rgb colour) {
    int total = 0;
    for (const Channel channel : all_channels) {
        const int light = colour[channel];
        total += std::min({light, std::abs(light - 128), 255 - light});
    }
    return total;
}

OneShot::Puzzle daily_round(Date date, Random random) {
    const int least = 20 + 20 * days_since_monday(date);
    const Range subtleties{least, least + 19};
    const auto alike = [](Rgb one, Rgb other) {
        int distance = 0;
        for (const Channel channel : all_channels)
            distance += std::abs(one[channel] - other[channel]);
        return distance < 150;
    };

    // The sliders start at black, which must not be a good guess.
    std::vector<Rgb> chosen{black};
    while (std::ssize(chosen) <= OneShot::colours) {
        const Rgb colour = random_puzzle(random, {}).secret;
        if (subtleties.contains(subtlety_of(colour)) &&
            std::ranges::none_of(chosen, [&](Rgb other) { return alike(colour, other); }))
            chosen.push_back(colour);
    }
    OneShot::Puzzle round{.from_memory = true};
    std::ranges::copy(std::span{chosen}.subspan(1), round.secrets.begin());
    return round;
}

int points(Rgb guess, Rgb secret) {
    return std::max(
        0, OneShot::most_points - static_cast<int>(std::lround(2.5 * delta_e(guess, secret))));
}

int points(const OneShot::Puzzle& round, const OneShot::State& guesses) {
    int total = 0;
    for (std::size_t index = 0; index < guesses.size(); ++index)
        total += points(guesses[index], round.secrets.at(index));
    return total;
}

Grade grade_round(int points) {
    if (points >= OneShot::par) return Grade::Perfect;
    return points >= 350 ? Grade::Close : Grade::Won;
}

}  // namespace parlour::colour
