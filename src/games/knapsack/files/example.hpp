#pragma once

#include "engine/game_module.hpp"

/// These functions turn a knapsack file into the options that would deal its puzzle.
namespace parlour::knapsack {

inline constexpr std::string_view values_flag = "--values";
inline constexpr std::string_view weights_flag = "--weights";
inline constexpr std::string_view capacity_flag = "--capacity";

/// Returns whether over a third of the first lines have a number that is not a colour. This tells a
/// knapsack file from a picture's text grid. JSON is judged by its keys.
bool looks_like_balls(std::string_view text);

/// If neither the file nor `given` has a capacity, the example has no capacity either.
Result<Example> parse_example(std::string_view text, const DealOptions& given);

}  // namespace parlour::knapsack
