#include "base/spreadsheet.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace parlour {
namespace {

/// Spreadsheets group thousands with no-break spaces, and pasted text pads with them.
std::string with_plain_spaces(std::string_view text) {
    std::string plain;
    plain.reserve(text.size());
    while (!text.empty()) {
        const std::size_t length = text.starts_with("\u00A0")   ? 2
                                   : text.starts_with("\u202F") ? 3
                                                                : 1;
        plain += length > 1 ? ' ' : text.front();
        text.remove_prefix(length);
    }
    return plain;
}

std::vector<std::string> split_cells(std::string_view line, char separator) {
    std::vector<std::string> cells(1);
    bool quoted = false;
    for (const char letter : line) {
        if (letter == '"') {
            quoted = !quoted;
        } else if (!quoted && (letter == separator || (separator == ' ' && letter == '\t'))) {
            cells.emplace_back();
        } else {
            cells.back() += letter;
        }
    }
    for (std::string& cell : cells) cell = std::string{trim(cell)};
    if (separator == ' ') std::erase(cells, "");
    return cells;
}

/// A number without the signs that a cell's format adds.
std::string bare_number(std::string_view cell) {
    std::string text{cell};
    for (const std::string_view sign : {"$", "€", "£", "'", "kg"}) {
        for (std::size_t at = text.find(sign); at != std::string::npos; at = text.find(sign))
            text.erase(at, sign.size());
    }
    return std::string{trim(text)};
}

/// The separator that gives the most rows of two or more numbers. A comma comes last, since it may
/// be a decimal mark.
char find_separator(const std::vector<std::string_view>& lines) {
    constexpr std::size_t sampled = 200;
    char best = ' ';
    std::ptrdiff_t best_rows = 0;
    for (const char separator : {'\t', ';', '|', ' ', ','}) {
        std::ptrdiff_t rows = 0;
        for (std::size_t index = 0; index < std::min(lines.size(), sampled); ++index) {
            const auto numbers = std::ranges::count_if(
                split_cells(lines[index], separator), [&](const std::string& cell) {
                    return Spreadsheet::looks_numeric(cell) && !cell.ends_with(',') &&
                           cell.find_first_of(";\t") == std::string::npos;
                });
            rows += numbers >= 2 ? 1 : 0;
        }
        if (rows <= best_rows) continue;
        best = separator;
        best_rows = rows;
    }
    if (best_rows > 0) return best;
    // One column of numbers, perhaps beside names.
    for (const char separator : {'\t', ';', ','}) {
        if (std::ranges::any_of(lines, [&](std::string_view line) {
                return line.find(separator) != std::string_view::npos;
            }))
            return separator;
    }
    return ' ';
}

/// "1.25E+03" as "1250.". Anything else is left as it is.
std::string without_exponent(const std::string& number) {
    const std::size_t letter = number.find_first_of("eE");
    if (letter == std::string::npos) return number;
    const bool negative = number[letter + 1] == '-';
    const auto places = parse_whole(number.substr(letter + (negative ? 2 : 1)), "", {0, 30});
    if (!places) return number;
    const std::string padding(*places, '0');
    std::string digits = padding + number.substr(0, letter);
    const std::size_t point = std::min(digits.find('.'), digits.size());
    digits = digits.erase(point, 1) + padding;
    return digits.insert(negative ? point - *places : point + *places, ".");
}

/// Whether the last mark in a number could be grouping thousands, as in "1,234".
bool could_group(std::string_view number) {
    const std::size_t mark = number.find_last_of(".,");
    return mark + 4 == number.size() && mark >= 1 && mark <= 3 && !number.starts_with('0');
}

}  // namespace

Spreadsheet::Spreadsheet(std::string_view text) {
    const std::string plain = with_plain_spaces(text);
    const std::vector<std::string_view> lines = split_lines(plain);
    separator_ = find_separator(lines);
    for (std::size_t index = 0; index < lines.size(); ++index) {
        Row row{static_cast<int>(index) + 1, split_cells(lines[index], separator_)};
        const bool ruling =
            lines[index].find_first_not_of("`-=|:;,\" \t") == std::string_view::npos;
        if (!ruling && !trim(lines[index]).starts_with("# ")) rows_.push_back(std::move(row));
    }
    find_decimal_mark();
}

bool Spreadsheet::looks_numeric(std::string_view cell) {
    const std::string number = bare_number(cell);
    return number.find_first_of("0123456789") != std::string::npos &&
           number.find_first_not_of("0123456789.,+-eE ") == std::string::npos &&
           number.find_first_of("eE") > 0;
}

void Spreadsheet::find_decimal_mark() {
    for (const Row& row : rows_) {
        for (const std::string& cell : row.cells) {
            const std::string number = bare_number(cell);
            const std::size_t last = number.find_last_of(".,");
            if (!looks_numeric(cell) || last == std::string::npos || could_group(number)) continue;
            // A mark that comes twice groups thousands, so the other one is the decimal mark.
            const char mark = number[last];
            const bool repeats = number.find(mark) != last;
            decimal_mark_ = repeats == (mark == ',') ? '.' : ',';
            return;
        }
    }
}

Result<Decimal> Spreadsheet::number(std::string_view cell, std::string_view what,
                                    std::int64_t largest) const {
    std::string text = bare_number(cell);
    // Semicolons separate cells where the decimal mark is a comma.
    const char usual_mark = separator_ == ';' ? ',' : '.';
    if (!decimal_mark_ && separator_ != ',' && could_group(text) &&
        text[text.size() - 4] != usual_mark) {
        return fail(
            "{} is {}, whose mark could be a decimal mark or a thousands separator. Save the "
            "numbers without thousands separators, or with two decimal places.",
            what, quote(cell));
    }
    if (decimal_mark_.value_or(usual_mark) == ',') {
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
