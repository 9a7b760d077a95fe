#include "games/colour/rules/one_shot.hpp"

#include <cmath>

#include "base/perception.hpp"
#include "games/colour/rules/rules.hpp"

namespace parlour::colour {

OneShot::Puzzle random_round(Random& random, bool from_memory) {
    OneShot::Puzzle round{.from_memory = from_memory};
    for (Rgb& secret : round.secrets) secret = random_puzzle(random, {}).secret;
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
