// This file reads the numbers in a spreadsheet's cells, with their signs, units and decimal marks.

#include <algorithm>
#include <array>

#include "base/spreadsheet.hpp"
#include "base/text.hpp"

namespace parlour {
namespace {

constexpr std::array<std::string_view, 19> money_signs{
    "$",   "€",  "£",  "¥",   "₹",   "₩",   "₽",   "₺",  "₪", "r$",
    "us$", "a$", "c$", "usd", "eur", "gbp", "chf", "kr", "zł"};
constexpr std::array<std::string_view, 9> known_units{"kg", "kgs", "g",  "lb", "lbs",
                                                      "oz", "l",   "ml", "pts"};

/// This is the fast path, since most cells hold only digits.
bool is_plain_digits(std::string_view cell) {
    return !cell.empty() &&
           std::ranges::all_of(cell, [](char letter) { return letter >= '0' && letter <= '9'; });
}

struct SplitCell {
    std::string number;
    std::string unit;  ///< The unit is in lower case.
};

/// Separates a number from a known currency sign or unit at either end.
SplitCell split_number(std::string_view cell) {
    std::string text{cell};
    if (is_plain_digits(cell)) return {text};
    std::erase_if(text, [](char letter) { return letter == '\'' || letter == '"'; });
    constexpr std::string_view figures = "0123456789.,+-";
    const std::size_t first = text.find_first_of(figures);
    if (first == std::string::npos) return {text};
    const std::string number = text.substr(first, text.find_last_of(figures) - first + 1);
    const std::string before = lower_case(trim(text.substr(0, first)));
    const std::string after = lower_case(trim(text.substr(first + number.size())));
    const bool money = std::ranges::count(money_signs, before + after) > 0;
    const bool measure =
        before.empty() && (after.empty() || std::ranges::count(known_units, after) > 0);
    if (!money && !measure) return {text};
    // An accountant's zero is a dash.
    return {money && number == "-" ? "0" : number, before + after};
}

std::string without_unit(std::string_view cell) { return split_number(cell).number; }

/// Rewrites "1.25E+03" as "1250.". Text with no exponent is returned unchanged.
std::string without_exponent(const std::string& number) {
    const std::size_t letter = number.find_first_of("eE");
    if (letter == std::string::npos) return number;
    const bool negative = number[letter + 1] == '-';
    const auto places = parse_whole(number.substr(letter + (negative ? 2 : 1)), "", {0, 30});
    if (!places) return number;
    const std::string padding(static_cast<std::size_t>(*places), '0');
    std::string digits = padding + number.substr(0, letter);
    const std::size_t point = std::min(digits.find('.'), digits.size());
    digits = digits.erase(point, 1) + padding;
    return digits.insert(negative ? point - padding.size() : point + padding.size(), ".");
}

/// Returns whether a number's last point or comma could be grouping thousands, as in "1,234".
bool could_group(std::string_view number) {
    const std::size_t mark = number.find_last_of(".,");
    return mark + 4 == number.size() && mark >= 1 && mark <= 3 && !number.starts_with('0');
}

}  // namespace

bool Spreadsheet::looks_numeric(std::string_view cell) {
    if (is_plain_digits(cell)) return true;
    std::string number = without_unit(cell);
    // A sign may come before the currency's, as in "-$5".
    if (number.starts_with('-')) number = without_unit(number.substr(1));
    return number.find_first_of("0123456789") != std::string::npos &&
           number.find_first_not_of("0123456789.,+-eE ") == std::string::npos &&
           number.find_first_of("eE") > 0;
}

std::string Spreadsheet::unit_of(std::string_view cell) { return split_number(cell).unit; }

bool Spreadsheet::is_money(std::string_view cell) {
    return std::ranges::count(money_signs, unit_of(cell)) > 0;
}

void Spreadsheet::find_decimal_mark() {
    for (const Row& row : rows_) {
        for (const std::string& cell : row.cells) {
            if (is_plain_digits(cell)) continue;
            const std::string number = without_unit(cell);
            const std::size_t last = number.find_last_of(".,");
            if (!looks_numeric(cell) || last == std::string::npos || could_group(number)) continue;
            // A point or comma that comes twice groups thousands, so the other is the decimal mark.
            const char mark = number[last];
            const bool repeats = number.find(mark) != last;
            decimal_mark_ = repeats == (mark == ',') ? '.' : ',';
            return;
        }
    }
}

Result<Decimal> Spreadsheet::number(std::string_view cell, std::string_view what,
                                    std::int64_t largest) const {
    if (ambiguous_quote_line_) {
        return fail(
            "Line {} opens a quote that a later line closes, and the lines look like rows of their "
            "own. Remove the quotes, or put the cell on one line.",
            *ambiguous_quote_line_);
    }
    if (is_plain_digits(cell)) return parse_decimal(cell, what, largest);
    std::string text = without_unit(cell);
    // Semicolons separate cells where the decimal mark is a comma.
    const char default_mark = separator_ == ';' ? ',' : '.';
    if (!decimal_mark_ && separator_ != ',' && could_group(text) &&
        text[text.size() - 4] != default_mark) {
        return fail(
            "{} is {}, whose mark could be a decimal mark or a thousands separator. Save the "
            "numbers without thousands separators, or with two decimal places.",
            what, quote(cell));
    }
    if (decimal_mark_.value_or(default_mark) == ',') {
        std::ranges::transform(text, text.begin(), [](char letter) {
            return letter == ',' ? '.' : letter == '.' ? ',' : letter;
        });
    }
    std::ranges::replace(text, ' ', ',');
    if (const Result<Decimal> read = parse_decimal(without_exponent(text), what, largest))
        return read;
    // The error should quote what the file says.
    if (const Result<Decimal> as_written = parse_decimal(cell, what, largest); !as_written)
        return as_written;
    return fail(
        "{} is {}, but other numbers in the file have another decimal mark. Use one throughout.",
        what, quote(cell));
}

}  // namespace parlour
