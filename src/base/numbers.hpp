#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/result.hpp"

namespace parlour {

/// A range includes both `low` and `high`.
struct Range {
    std::int64_t low = 0;
    std::int64_t high = 0;

    constexpr bool contains(std::int64_t number) const { return low <= number && number <= high; }
    constexpr std::int64_t size() const { return high - low + 1; }
    bool operator==(const Range&) const = default;
};

/// Returns the digits of "1234" or "1,234", and nullopt for anything else, even "12,34".
std::optional<std::string> plain_digits(std::string_view text);

/// Reads a whole number within a non-negative range. `what` starts the error: "Red must be …".
Result<std::int64_t> parse_whole(std::string_view text, std::string_view what, Range range);

/// Reads a width and a height, as in "8x12". `what` and `example` are for the error.
Result<std::pair<int, int>> parse_size(std::string_view text, std::string_view what,
                                       std::string_view example, Range widths, Range heights);

/// A decimal holds up to six places exactly, so that sums and ties are exact too.
struct Decimal {
    static constexpr int places = 6;
    static constexpr std::int64_t one = 1'000'000;

    std::int64_t millionths = 0;

    static constexpr Decimal whole(std::int64_t number) { return {number * one}; }
    constexpr bool is_whole() const { return millionths % one == 0; }
    constexpr std::int64_t whole_part() const { return millionths / one; }
    constexpr Decimal operator+(Decimal other) const { return {millionths + other.millionths}; }
    constexpr Decimal operator-(Decimal other) const { return {millionths - other.millionths}; }
    auto operator<=>(const Decimal&) const = default;
    void serialize(auto& archive) { archive(millionths); }
};

/// Reads a number from 0 to `largest`, such as "3" or "2.75".
Result<Decimal> parse_decimal(std::string_view text, std::string_view what, std::int64_t largest);

/// Returns the shortest exact form, such as "3" or "2.75". The number must not be negative.
std::string to_string(Decimal number);

}  // namespace parlour
