#include "games/knapsack/rules/puzzle.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "games/knapsack/solver/solver.hpp"

namespace parlour::knapsack {

bool has_ties(const std::vector<Ball>& balls) {
    for (auto one = balls.begin(); one != balls.end(); ++one) {
        const auto ties = [&](const Ball& two) {
            return one->value == two.value || (!denser(*one, two) && !denser(two, *one));
        };
        if (std::any_of(balls.begin(), one, ties)) return true;
    }
    return false;
}

bool Puzzle::weighted() const {
    return std::ranges::any_of(balls,
                               [](const Ball& ball) { return ball.weight != Decimal::whole(1); });
}

Ball total_of(const Choice& choice, const Puzzle& puzzle) {
    Ball total{{}, {}};
    for (const int ball : choice)
        total = {total.value + puzzle.balls[ball].value, total.weight + puzzle.balls[ball].weight};
    return total;
}

std::string describe(const Choice& choice) {
    if (choice.empty()) return "no balls";
    std::vector<std::string> numbers;
    for (const int ball : choice) numbers.push_back(std::to_string(ball + 1));
    return (choice.size() == 1 ? "ball " : "balls ") + list_in_words(numbers);
}

std::string dollars(Decimal value) {
    const std::string number = to_string(value);
    const std::size_t point = std::min(number.find('.'), number.size());
    return fmt::format("${}{}{}", group_digits(number.substr(0, point)), number.substr(point),
                       number.size() - point == 2 ? "0" : "");
}

Result<Puzzle> within_limits(Puzzle puzzle) {
    if (puzzle.balls.size() > most_balls) {
        return fail("There can be at most {} balls, not {}.", group_digits(most_balls),
                    group_digits(std::ssize(puzzle.balls)));
    }
    Ball total{{}, {}};
    for (const Ball& ball : puzzle.balls) {
        total = {total.value + ball.value, total.weight + ball.weight};
        if (std::max(total.value, total.weight) > Decimal::whole(largest_number)) {
            return fail("The values, and the weights, may each total at most {}. Use larger units.",
                        group_digits(largest_number));
        }
    }
    return puzzle;
}

Result<Puzzle> parse_puzzle(std::string_view values, std::string_view weights,
                            std::string_view capacity) {
    for (const std::string_view list : {values, weights}) {
        if (const Result<void> clear = check_commas(list); !clear) return fail(clear.error());
    }
    const std::vector<std::string_view> value_list = split_list(values);
    const std::vector<std::string_view> weight_list = split_list(weights);
    if (value_list.empty()) return fail("Give at least one value, such as 3, 5, 1, 3, 2.");
    if (!weight_list.empty() && weight_list.size() != value_list.size()) {
        return fail("Values and weights pair by position, but there {} and {}.",
                    count_of(std::ssize(value_list), "value")
                        .insert(0, value_list.size() == 1 ? "is " : "are "),
                    count_of(std::ssize(weight_list), "weight"));
    }
    Puzzle puzzle;
    for (std::size_t index = 0; index < value_list.size(); ++index) {
        const std::string_view typed = value_list[index];
        const auto value =
            parse_decimal(typed.substr(typed.starts_with('$') ? 1 : 0),
                          fmt::format("The value of ball {}", index + 1), largest_number);
        const auto weight =
            parse_decimal(weight_list.empty() ? "1" : weight_list[index],
                          fmt::format("The weight of ball {}", index + 1), largest_number);
        if (!value || !weight) return fail(value ? weight.error() : value.error());
        puzzle.balls.push_back({*value, *weight});
    }
    const Result<Decimal> room = parse_decimal(capacity, "The sack's capacity", largest_number);
    if (!room) return fail(room.error());
    puzzle.capacity = *room;
    return within_limits(std::move(puzzle));
}

Puzzle handout_puzzle() {
    Puzzle puzzle{.capacity = Decimal::whole(3)};
    for (const int value : {3, 5, 1, 3, 2}) puzzle.balls.push_back({Decimal::whole(value)});
    return puzzle;
}

Puzzle random_puzzle(Random& random) {
    const int balls = random.between(8, 12);
    Puzzle puzzle{.capacity = Decimal::whole(random.between(3, balls / 2))};
    for (int ball = 0; ball < balls; ++ball)
        puzzle.balls.push_back({Decimal::whole(random.between(1, 99))});
    return puzzle;
}

Puzzle random_balls(Random& random, int count, int spread) {
    // At one price only the weights differ, and light balls would make an exact fit easy.
    const int heaviest = spread == 0 ? 17 : 9;
    Puzzle puzzle;
    int total = 0;
    for (int ball = 0; ball < count; ++ball) {
        const int weight = random.between(2, heaviest);
        puzzle.balls.push_back(
            {Decimal::whole(std::max(1, 4 * weight + random.between(-spread, spread))),
             Decimal::whole(weight)});
        total += weight;
    }
    puzzle.capacity = Decimal::whole(std::max(heaviest, total * random.between(38, 52) / 100));
    return puzzle;
}

std::vector<Ball> every_sack(const Puzzle& puzzle) {
    std::vector<Ball> sacks{{{}, {}}};
    for (const Ball& ball : puzzle.balls) {
        for (std::size_t index = 0, count = sacks.size(); index < count; ++index)
            sacks.push_back({sacks[index].value + ball.value, sacks[index].weight + ball.weight});
    }
    return sacks;
}

Puzzle random_weighted_puzzle(Random& random) {
    while (true) {
        Puzzle puzzle{std::vector<Ball>(random.between(6, 8)),
                      Decimal::whole(random.between(12, 16))};
        for (Ball& ball : puzzle.balls) {
            // Values that roughly follow the weights leave no ball an obvious choice.
            const int weight = random.between(2, 9);
            ball = {Decimal::whole(3 * weight + random.between(-2, 6)), Decimal::whole(weight)};
        }
        if (has_ties(puzzle.balls)) continue;
        const Choice choice = best_choice(puzzle).value();
        const Decimal best = total_of(choice, puzzle).value;
        const auto misses = [&](Greed greed) {
            return total_of(greedy_choice(puzzle, greed), puzzle).value < best;
        };
        if (choice.size() >= 3 && misses(Greed::ByValue) && misses(Greed::ByRatio)) return puzzle;
    }
}

}  // namespace parlour::knapsack
