#pragma once

#include "engine/game_module.hpp"

/// A knapsack file, as the options that would deal its puzzle.
namespace parlour::knapsack {

inline constexpr std::string_view values_flag = "--values";
inline constexpr std::string_view weights_flag = "--weights";
inline constexpr std::string_view capacity_flag = "--capacity";

/// Whether most of its lines have numbers that are not colours, as a picture's text grid does not.
bool looks_like_balls(std::string_view text);

/// If neither the file nor `given` has a capacity, nor does the example.
Result<Example> parse_example(std::string_view text, const DealOptions& given);

}  // namespace parlour::knapsack
