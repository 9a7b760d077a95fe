#pragma once

#include <string>

#include "engine/exercise.hpp"
#include "games/change/rules/coins.hpp"

namespace parlour::change {

std::unique_ptr<Exercise> exercise(std::string_view code);

/// Judges a program's list of every way. Returns a sentence on what was right, or an error that
/// names the first fault. The amount must be within `listable_range`.
Result<std::string> check_listing(std::string_view output, Cents amount, const CoinSet& coins);

}  // namespace parlour::change
