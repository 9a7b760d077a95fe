#pragma once

#include <boost/multiprecision/cpp_int.hpp>
#include <span>
#include <stop_token>

#include "games/change/rules/coins.hpp"

namespace parlour::change {

/// Holds a number of ways, or a position among them. Either can pass 2^64.
using Count = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                            boost::multiprecision::et_off>;

struct CountingCost {
    std::int64_t additions = 0;
    std::int64_t peak_terms = 0;  ///< At most this many numbers are in memory at once.
};

/// Returns what `count_ways` would cost, without counting.
CountingCost cost_of_counting(Cents amount, std::span<const Cents> coins);

/// Returns the exact number of ways to make the amount. Refuses at once if that would take seconds.
Result<Count> count_ways(Cents amount, std::span<const Cents> coins,
                         const std::stop_token& stop = {});

/// Reads a whole number of any size. `what` starts the error.
Result<Count> parse_count(std::string_view text, std::string_view what);

}  // namespace parlour::change
