#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/numbers.hpp"
#include "base/random.hpp"

namespace parlour::knapsack {

inline constexpr std::size_t most_balls = 100'000;
/// This limits any one number, and also the total of the values and of the weights.
inline constexpr std::int64_t largest_number = 1'000'000'000'000;

struct Ball {
    Decimal value;
    Decimal weight = Decimal::whole(1);

    bool operator==(const Ball&) const = default;
    void serialize(auto& archive) { archive(value, weight); }
};

struct Puzzle {
    std::vector<Ball> balls;
    Decimal capacity;

    /// Returns false if every ball weighs 1, as in the handout, where the capacity counts balls.
    bool weighted() const;
    bool operator==(const Puzzle&) const = default;
    void serialize(auto& archive) { archive(balls, capacity); }
};

/// A choice holds the indices of some balls, counted from 0.
using Choice = std::vector<int>;

/// Returns the total value and weight of the chosen balls.
Ball total_of(const Choice& choice, const Puzzle& puzzle);

/// Returns words such as "ball 3" or "balls 1, 2 and 4", counting from 1.
std::string describe(const Choice& choice);

/// Formats a value as in "$3" or "$2.50".
std::string dollars(Decimal value);

/// Refuses too many balls, or totals that are too large.
Result<Puzzle> within_limits(Puzzle puzzle);

/// Reads lists that pair by position. If `weights` is empty, every ball weighs 1.
Result<Puzzle> parse_puzzle(std::string_view values, std::string_view weights,
                            std::string_view capacity);

Puzzle handout_puzzle();
/// Deals a puzzle in the handout's style, in which every ball weighs 1.
Puzzle random_puzzle(Random& random);
/// Deals weighted balls, about half of which fit. A ball's value is within `spread` of four times
/// its weight, so the smaller the spread, the less any ball stands out.
Puzzle random_balls(Random& random, int count, int spread);
/// Returns the totals of every subset of the balls, whether it fits or not. Bit n of an index says
/// whether the subset has ball n.
std::vector<Ball> every_sack(const Puzzle& puzzle);
/// Returns whether two balls have the same value, or value for weight. What greedy packing does
/// would then depend on how the tie is broken.
bool has_ties(const std::vector<Ball>& balls);
/// Deals a puzzle on which greedy packing, by value or by value for weight, misses the best sack.
Puzzle random_weighted_puzzle(Random& random);

}  // namespace parlour::knapsack
