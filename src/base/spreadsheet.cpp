#include "base/spreadsheet.hpp"

#include <csv.h>

#include <algorithm>
#include <array>
#include <memory>
#include <span>

#include "base/text.hpp"

namespace parlour {
namespace {

using Cells = std::vector<std::string>;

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

enum class Quotes { Strict, Ordinary };

/// Returns one row's cells, untrimmed, or nullopt if its quotes break the rules of CSV.
std::optional<Cells> parse_csv(std::string row, char separator, Quotes quotes) {
    if (separator == ' ') {
        std::ranges::replace(row, '\t', ' ');
        row.erase(
            std::ranges::unique(row, [](char one, char two) { return one == ' ' && two == ' '; })
                .begin(),
            row.end());
    }
    csv_parser parser{};
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI);
    const std::unique_ptr<csv_parser, decltype(&csv_free)> release{&parser, csv_free};
    csv_set_delim(&parser, separator);
    csv_set_blk_size(&parser, row.size() + 1);  // Otherwise a long cell grows 128 bytes at a time.
    if (quotes == Quotes::Ordinary) {
        csv_set_quote(&parser, '\0');
        csv_set_space_func(&parser, [](unsigned char) { return 0; });
    }
    Cells cells;
    const auto add = [](void* cell, std::size_t size, void* to) {
        static_cast<Cells*>(to)->emplace_back(static_cast<const char*>(cell), size);
    };
    if (csv_parse(&parser, row.data(), row.size(), add, nullptr, &cells) != row.size() ||
        csv_fini(&parser, add, nullptr, &cells) != 0)
        return std::nullopt;
    return cells;
}

/// Splits at every separator, even inside quotes.
Cells pieces_of(std::string_view line, char separator) {
    return parse_csv(std::string{line}, separator, Quotes::Ordinary).value();
}

bool has_odd_quote(std::string_view text) { return std::ranges::count(text, '"') % 2 == 1; }

/// Splits a line whose quotes CSV forbids, such as `12" pipe` or `Tent "big, red"`. A pair of
/// quotes keeps its text in one cell. An inch sign, or a quote with no partner on its line, joins
/// nothing.
Cells typed_cells(std::string_view line, char separator) {
    const Cells pieces = pieces_of(line, separator);
    Cells cells;
    for (auto piece = pieces.begin(); piece != pieces.end(); ++piece) {
        std::string& cell = cells.emplace_back(*piece);
        if (has_odd_quote(cell)) {
            const std::size_t last_quote = cell.rfind('"');
            if (last_quote > 0 && cell[last_quote - 1] >= '0' && cell[last_quote - 1] <= '9')
                continue;
            const auto partner = std::find_if(piece + 1, pieces.end(), has_odd_quote);
            while (partner != pieces.end() && piece != partner) cell += separator + *++piece;
        }
        std::erase(cell, '"');
    }
    return cells;
}

Cells tidied(Cells cells, char separator) {
    for (std::string& cell : cells) {
        // A sheet that took a file's quotes for text saves them inside quotes of its own.
        if (cell.size() > 1 && cell.starts_with('"') && cell.find('"', 1) == cell.size() - 1)
            std::erase(cell, '"');
        cell = std::string{trim(cell)};
        // A wrapped heading reads as one line, but two numbers must not run into one.
        if (cell.find_first_not_of("0123456789.,\n ") != std::string::npos)
            std::ranges::replace(cell, '\n', ' ');
    }
    if (separator == ' ') std::erase(cells, "");
    return cells;
}

Cells split_cells(std::string_view line, char separator) {
    std::optional<Cells> cells = parse_csv(std::string{line}, separator, Quotes::Strict);
    return tidied(cells ? std::move(*cells) : typed_cells(line, separator), separator);
}

bool has_number(const Cells& cells) {
    return std::ranges::any_of(cells, Spreadsheet::looks_numeric);
}

/// Parses lines that a quoted cell joins into one row. Returns nullopt unless they are valid CSV.
std::optional<Cells> joined_cells(std::span<const std::string_view> lines, char separator) {
    std::string row{lines.front()};
    for (const std::string_view line : lines.subspan(1)) row.append("\n").append(line);
    std::optional<Cells> cells = parse_csv(std::move(row), separator, Quotes::Strict);
    if (!cells) return std::nullopt;
    return tidied(std::move(*cells), separator);
}

/// Two stray quotes can pass for one quoted cell. The sign is that more of its lines look like rows
/// of numbers than the one row that they would make.
bool hides_rows(std::span<const std::string_view> lines, char separator, const Cells& joined,
                std::size_t width) {
    const auto rows = std::ranges::count_if(lines, [&](std::string_view line) {
        const Cells cells = split_cells(line, separator);
        return cells.size() >= width && has_number(cells);
    });
    return rows > (has_number(joined) ? 1 : 0);
}

/// Returns whether the line is the rule under a Markdown table's header.
bool is_markdown_rule(std::string_view line) {
    return line.find_first_not_of("|-: \t") == std::string_view::npos &&
           line.find('|') != std::string_view::npos && line.find('-') != std::string_view::npos;
}

/// In Markdown, each row may leave out the bar at its start. This gives every row the empty cell
/// before that bar, if any has it, so that the columns line up.
void line_up_markdown(std::vector<Spreadsheet::Row>& rows, std::string_view rule) {
    const auto width = std::ranges::count_if(pieces_of(rule, '|'), [](const std::string& cell) {
        return cell.find('-') != std::string::npos;
    });
    const auto starts_with_bar = [&](const Spreadsheet::Row& row) {
        return std::ssize(row.cells) > width && row.cells.front().empty();
    };
    if (std::ranges::none_of(rows, starts_with_bar)) return;
    for (Spreadsheet::Row& row : rows) {
        if (row.cells.size() > 1 && !starts_with_bar(row)) row.cells.emplace(row.cells.begin());
    }
}

/// Returns the separator that yields the most rows of two or more numbers. A comma is tried last,
/// since it may be a decimal mark.
char find_separator(const std::vector<std::string_view>& lines) {
    constexpr std::size_t sampled = 200;
    constexpr std::size_t sampled_bytes = 1000;
    char best = ' ';
    std::ptrdiff_t best_rows = 0;
    for (const char separator : {'\t', ';', '|', ' ', ','}) {
        std::ptrdiff_t rows = 0;
        for (std::size_t index = 0; index < std::min(lines.size(), sampled); ++index) {
            const auto numbers = std::ranges::count_if(
                split_cells(lines[index].substr(0, sampled_bytes), separator),
                [&](const std::string& cell) {
                    return Spreadsheet::looks_numeric(cell) && !cell.ends_with(',') &&
                           !cell.starts_with(',') && cell.find_first_of(";\t") == std::string::npos;
                });
            rows += numbers >= 2 ? 1 : 0;
        }
        // A decimal comma has no space after it.
        const bool wins_tie = separator == ',' && best == ' ' && rows > 0 &&
                              lines.front().find(", ") != std::string_view::npos;
        if (rows < best_rows || (rows == best_rows && !wins_tie)) continue;
        best = separator;
        best_rows = rows;
    }
    if (best_rows > 0) return best;
    // The sheet has one column of numbers, perhaps beside names.
    for (const char separator : {'\t', ';', ','}) {
        if (std::ranges::any_of(lines, [&](std::string_view line) {
                return line.find(separator) != std::string_view::npos;
            }))
            return separator;
    }
    return ' ';
}

}  // namespace

Result<std::string> decode_spreadsheet(std::string_view bytes) {
    if (bytes.starts_with("PK\x03\x04")) return fail("It is a workbook. Save the sheet as CSV.");
    return decode_text(bytes);
}

Result<Spreadsheet> Spreadsheet::read(std::string_view text) {
    const std::string plain = with_plain_spaces(text);
    const std::vector<std::string_view> lines = split_lines(plain);
    Spreadsheet sheet;
    const auto rule = std::ranges::find_if(lines, is_markdown_rule);
    sheet.separator_ = rule == lines.end() ? find_separator(lines) : '|';
    std::size_t cells = 0;
    for (const std::string_view line : lines) {
        // A run of spaces is one separator.
        std::size_t in_row = 1;
        for (std::size_t at = 1; at < line.size(); ++at)
            in_row +=
                line[at] == sheet.separator_ && (!sheet.is_space_separated() || line[at - 1] != ' ')
                    ? 1
                    : 0;
        cells += in_row;
        if (cells > most_cells || in_row > most_cells_in_a_row)
            return fail("A table can have at most {} cells, and {} in a row.",
                        group_digits(most_cells), group_digits(most_cells_in_a_row));
    }
    for (std::span rest{lines}; !rest.empty();) {
        const int line = static_cast<int>(lines.size() - rest.size()) + 1;
        rest = rest.subspan(sheet.take_row(rest, line));
    }
    if (rule != lines.end()) line_up_markdown(sheet.rows_, *rule);
    sheet.find_decimal_mark();
    return sheet;
}

std::size_t Spreadsheet::take_row(std::span<const std::string_view> lines, int line) {
    const std::string_view first = lines.front();
    if (trim(first).starts_with("# ")) return 1;

    const auto last = has_odd_quote(first)
                          ? std::find_if(lines.begin() + 1, lines.end(), has_odd_quote)
                          : lines.end();
    if (last != lines.end()) {
        const std::span run{lines.begin(), last + 1};
        if (std::optional<Cells> cells = joined_cells(run, separator_)) {
            const std::size_t width =
                std::min(cells->size(), rows_.empty() ? cells->size() : rows_.back().cells.size());
            if (!hides_rows(run, separator_, *cells, width)) {
                rows_.push_back({line, std::move(*cells)});
                return run.size();
            }
            // A quote in a title, or a ditto sign that ends its line, is plainly a stray.
            const bool stray = first.ends_with('"') || !has_number(split_cells(first, separator_));
            if (!stray && !ambiguous_quote_line_) ambiguous_quote_line_ = line;
        }
    }
    const bool ruling = first.find_first_not_of("`-=|:;,\" \t") == std::string_view::npos;
    if (!ruling) rows_.push_back({line, split_cells(first, separator_)});
    return 1;
}

}  // namespace parlour
