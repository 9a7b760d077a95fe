#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/numbers.hpp"
#include "base/random.hpp"

namespace parlour::knapsack {

inline constexpr std::size_t most_balls = 100'000;
/// For any one number, and for the total of the values or of the weights.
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

    /// False for the handout's version, in which the capacity is a number of balls.
    bool weighted() const;
    bool operator==(const Puzzle&) const = default;
    void serialize(auto& archive) { archive(balls, capacity); }
};

/// The indices of some balls, counted from 0.
using Choice = std::vector<int>;

/// The value and weight of those balls together.
Ball total_of(const Choice& choice, const Puzzle& puzzle);

/// "ball 3" or "balls 1, 2 and 4", counting from 1.
std::string describe(const Choice& choice);

/// "$3" or "$2.50".
std::string dollars(Decimal value);

/// Refuses too many balls, or totals that are too large.
Result<Puzzle> within_limits(Puzzle puzzle);

/// Reads lists that pair by position. With no weights, each is 1.
Result<Puzzle> parse_puzzle(std::string_view values, std::string_view weights,
                            std::string_view capacity);

Puzzle handout_puzzle();
/// Another in the handout's style.
Puzzle random_puzzle(Random& random);
/// Weighted balls, about half of which fit. A ball's worth strays by up to `spread` from one price
/// for its weight, so the smaller that is, the less any stands out.
Puzzle random_balls(Random& random, int count, int spread);
/// The totals of every set of balls, whether it fits or not. Bit n of its index is ball n.
std::vector<Ball> every_sack(const Puzzle& puzzle);
/// One on which taking balls greedily, by value or by value for weight, misses the best.
Puzzle random_weighted_puzzle(Random& random);

}  // namespace parlour::knapsack
