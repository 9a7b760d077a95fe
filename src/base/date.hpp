#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "base/result.hpp"

namespace parlour {

/// A day on the calendar, with no time or zone, so the next one is always exactly one day later.
using Date = std::chrono::sys_days;

/// Reads "2026-12-25".
Result<Date> parse_date(std::string_view text);
std::string to_string(Date date);

/// "December 2026" and "Friday 25 December 2026".
std::string month_in_words(std::chrono::year_month month);
std::string in_words(Date date);

}  // namespace parlour
