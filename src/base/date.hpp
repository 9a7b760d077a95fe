#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "base/result.hpp"

namespace parlour {

/// A date has no time or zone, so the next date is always exactly one day later.
using Date = std::chrono::sys_days;
using Time = std::chrono::sys_time<std::chrono::milliseconds>;

inline Time time_now() {
    return std::chrono::floor<Time::duration>(std::chrono::system_clock::now());
}

/// Reads "2026-12-25".
Result<Date> parse_date(std::string_view text);
std::string to_string(Date date);

/// Returns text such as "December 2026".
std::string month_in_words(std::chrono::year_month month);
/// Returns text such as "Friday 25 December 2026".
std::string in_words(Date date);
/// Returns text such as "25 Dec".
std::string in_brief(Date date);
/// Returns 0 for a Monday, up to 6 for a Sunday.
int days_since_monday(Date date);

}  // namespace parlour
