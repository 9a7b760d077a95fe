#include "base/date.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "base/text.hpp"

namespace parlour {

Result<Date> parse_date(std::string_view text) {
    text = trim(text);
    if (text.size() == 10 && text[4] == '-' && text[7] == '-') {
        const auto part = [&](std::size_t start, std::size_t length) {
            const char* end = text.data() + start + length;
            int number = 0;
            return std::from_chars(end - length, end, number).ptr == end ? std::max(number, 0) : 0;
        };
        const std::chrono::year_month_day date =
            std::chrono::year{part(0, 4)} / part(5, 2) / part(8, 2);
        if (date.ok() && part(0, 4) > 0) return Date{date};
    }
    return fail("{} is not a date. Write it as YYYY-MM-DD, such as 2026-12-25.", quote(text));
}

std::string to_string(Date date) {
    const std::chrono::year_month_day parts{date};
    return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(parts.year()),
                       static_cast<unsigned>(parts.month()), static_cast<unsigned>(parts.day()));
}

std::string month_in_words(std::chrono::year_month month) {
    constexpr std::array names{"January",   "February", "March",    "April",
                               "May",       "June",     "July",     "August",
                               "September", "October",  "November", "December"};
    return fmt::format("{} {}", names.at(static_cast<unsigned>(month.month()) - 1),
                       static_cast<int>(month.year()));
}

std::string in_words(Date date) {
    constexpr std::array names{"Sunday",   "Monday", "Tuesday", "Wednesday",
                               "Thursday", "Friday", "Saturday"};
    const std::chrono::year_month_day parts{date};
    return fmt::format("{} {} {}", names.at(std::chrono::weekday{date}.c_encoding()),
                       static_cast<unsigned>(parts.day()),
                       month_in_words(parts.year() / parts.month()));
}

std::string in_brief(Date date) {
    const std::chrono::year_month_day parts{date};
    return fmt::format("{} {:.3}", static_cast<unsigned>(parts.day()),
                       month_in_words(parts.year() / parts.month()));
}

int days_since_monday(Date date) {
    return static_cast<int>(std::chrono::weekday{date}.iso_encoding()) - 1;
}

}  // namespace parlour
