#pragma once

#include <string>

#include "engine/exercise.hpp"
#include "games/change/rules/coins.hpp"

namespace parlour::change {

std::unique_ptr<Exercise> exercise(std::string_view code);

/// Judges a program's list of every way. The error is the first thing that is wrong with it, and
/// the value says what was right. The amount must be listable.
Result<std::string> check_listing(std::string_view output, Cents amount, const CoinSet& coins);

}  // namespace parlour::change
