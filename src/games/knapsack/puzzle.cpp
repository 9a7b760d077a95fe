#include "games/knapsack/puzzle.hpp"

#include "base/text.hpp"

namespace parlour::knapsack {

Decimal value_of(const Choice& choice, const Puzzle& puzzle) {
    Decimal total;
    for (const int ball : choice) total = total + puzzle.values[ball];
    return total;
}

std::string describe(const Choice& choice) {
    if (choice.empty()) return "no balls";
    std::vector<std::string> numbers;
    for (const int ball : choice) numbers.push_back(std::to_string(ball + 1));
    return (choice.size() == 1 ? "ball " : "balls ") + list_in_words(numbers);
}

Result<Puzzle> parse_puzzle(std::string_view values, std::string_view capacity) {
    const std::vector<std::string_view> items = split_list(values);
    if (items.empty()) return fail("Give at least one value, such as 3, 5, 1, 3, 2.");
    if (items.size() > most_balls) {
        return fail("There can be at most {} balls, not {}.", group_digits(most_balls),
                    group_digits(std::ssize(items)));
    }
    Puzzle puzzle;
    for (std::string_view item : items) {
        if (item.starts_with('$')) item.remove_prefix(1);
        const std::string what = fmt::format("The value of ball {}", puzzle.values.size() + 1);
        const Result<Decimal> value = parse_decimal(item, what, largest_value);
        if (!value) return fail(value.error());
        puzzle.values.push_back(*value);
    }
    const auto room = parse_whole(capacity, "The sack's capacity", capacity_range);
    if (!room) return fail(room.error());
    puzzle.capacity = static_cast<int>(*room);
    return puzzle;
}

Puzzle handout_puzzle() {
    Puzzle puzzle{.capacity = 3};
    for (const int value : {3, 5, 1, 3, 2}) puzzle.values.push_back(Decimal::whole(value));
    return puzzle;
}

Puzzle random_puzzle(Random& random) {
    const int balls = random.between(8, 12);
    Puzzle puzzle{.capacity = random.between(3, balls / 2)};
    for (int ball = 0; ball < balls; ++ball) {
        puzzle.values.push_back(Decimal::whole(random.between(1, 99)));
    }
    return puzzle;
}

}  // namespace parlour::knapsack
