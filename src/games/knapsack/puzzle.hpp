#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/numbers.hpp"
#include "base/random.hpp"

namespace parlour::knapsack {

inline constexpr std::size_t most_balls = 100'000;
/// Low enough that the total of `most_balls` cannot overflow.
inline constexpr std::int64_t largest_value = 10'000'000;
inline constexpr Range capacity_range{0, 1'000'000'000};

struct Puzzle {
    std::vector<Decimal> values;
    int capacity = 0;  ///< How many balls the sack holds.
};

/// The indices of some balls, counted from 0, in rising order.
using Choice = std::vector<int>;

Decimal value_of(const Choice& choice, const Puzzle& puzzle);

/// "ball 3" or "balls 1, 2 and 4", counting from 1.
std::string describe(const Choice& choice);

/// Reads a list of values, each with or without a dollar sign, and a capacity.
Result<Puzzle> parse_puzzle(std::string_view values, std::string_view capacity);

Puzzle handout_puzzle();
Puzzle random_puzzle(Random& random);

}  // namespace parlour::knapsack
