#include "games/paint/files/text_grid.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include <functional>
#include <limits>
#include "base/colour_names.hpp"
#include "base/text.hpp"
#include "games/paint/rules/classic.hpp"
#include "games/paint/rules/paint_names.hpp"

namespace parlour::picture {
namespace {

using paint::Pigment;

/// An entry is what was written for one cell. An empty cell has empty text.
struct Entry {
    std::string_view text;
    std::optional<Pigment> paint;  ///< This is nullopt if the text names no colour.
};

struct Line {
    int number = 0;
    std::vector<Entry> entries;
    /// These are the words before any is split into one-letter cells.
    std::vector<std::string_view> words;
    char separator = ' ';
    bool blank_below = false;

    bool is_blank() const {
        return std::ranges::all_of(entries, &std::string_view::empty, &Entry::text);
    }
    std::ptrdiff_t known_count() const {
        return std::ranges::count_if(entries,
                                     [](const Entry& entry) { return entry.paint.has_value(); });
    }
    bool all_known() const { return known_count() == std::ssize(entries); }
};

bool is_function(std::string_view word) {
    const std::string name = lower_case(word.substr(0, word.substr(0, 5).find('(')));
    return word.size() > name.size() &&
           (name == "rgb" || name == "rgba" || name == "hsl" || name == "hsla");
}

/// Without its '#', a hex code needs a digit to tell it from a row such as "BBBBBB".
bool is_colour_code(std::string_view word) {
    return word.starts_with('#') || word.starts_with("0x") || is_function(word) ||
           lower_case(word) == "ffffff" ||
           (word.size() == 6 && word.find_first_of("0123456789") != std::string::npos);
}

std::optional<Pigment> paint_named(std::string_view word) {
    const std::string name = lower_case(word);
    for (const paint::ClassicPaint& classic : paint::classic_paints) {
        if (name == classic.name || name == lower_case({&classic.letter, 1})) return classic.colour;
    }
    const Result<Rgb> colour = is_colour_code(name) ? parse_colour(name) : fail(Error{});
    return colour ? std::optional<Pigment>{*colour} : std::nullopt;
}

/// Returns the length in bytes of the separator that starts the text, or 0.
std::size_t separator_length(std::string_view text) {
    // The last four are no-break, thin and zero-width spaces, which come with pasted text.
    constexpr std::array<std::string_view, 15> separators{
        " ", "\t", ",",  ";",      "|",      "`",      "\"",    "'",
        "[", "]",  "\f", "\u00A0", "\u202F", "\u200B", "\uFEFF"};
    for (const std::string_view separator : separators) {
        if (text.starts_with(separator)) return separator.size();
    }
    return 0;
}

/// A word runs up to the next separator, or to the end of a colour such as "rgb(1, 2, 3)".
std::size_t word_length(std::string_view text) {
    if (is_function(text)) return std::min(text.find(')'), text.size() - 1) + 1;
    std::size_t length = 0;
    while (length < text.size() && separator_length(text.substr(length)) == 0) ++length;
    return length;
}

/// A word is one cell, or a run of one-letter cells.
std::vector<Entry> entries_in(std::string_view word) {
    if (word == ".") return {{word, std::make_optional<Pigment>()}};
    if (const auto named = paint_named(word); named || is_function(word)) return {{word, named}};
    Line letters;
    for (std::size_t start = 0, end = 0; start < word.size(); start = end) {
        for (++end; end < word.size() && continues_character(word[end]);) ++end;
        const std::string_view letter = word.substr(start, end - start);
        letters.entries.push_back({letter, paint_named(letter)});
    }
    const bool mostly_paints = letters.known_count() * 3 >= std::ssize(letters.entries) * 2;
    const bool one_typo = letters.entries.size() == 2 && letters.known_count() == 1;
    if (mostly_paints || one_typo) return letters.entries;
    return {{word, std::nullopt}};
}

/// Only a line's strongest separator can leave a cell empty: the tab in "R,\tB" is just a space.
Line read_line(std::string_view text, int number) {
    Line line{number};
    std::vector<std::string_view> pieces;
    for (std::size_t length = 0; !text.empty(); text.remove_prefix(length)) {
        length = std::max(separator_length(text), word_length(text));
        pieces.push_back(text.substr(0, length));
    }
    for (const char separator : {'\t', '|', ',', ';'}) {
        if (std::ranges::count(pieces, std::string_view{&separator, 1}) > 0)
            line.separator = separator;
    }
    bool filled = false;
    for (const std::string_view piece : pieces) {
        if (separator_length(piece) == 0) {
            std::ranges::copy(entries_in(piece), std::back_inserter(line.entries));
            line.words.push_back(piece);
            filled = true;
        } else if (piece.front() == line.separator && line.separator != ' ' &&
                   !std::exchange(filled, false)) {
            line.entries.push_back({"", white});
        }
    }
    if (!filled && line.separator != ' ') line.entries.push_back({"", white});
    return line;
}

/// Parses the text's lines. It drops blank lines, but keeps rows that have only separators.
std::vector<Line> lines_in(std::string_view text) {
    std::vector<Line> all;
    for (const std::string_view written : split_lines(text))
        all.push_back(read_line(written, static_cast<int>(all.size()) + 1));
    std::string separators;
    for (const Line& line : all)
        separators.append(
            line.is_blank() || separators.find(line.separator) != std::string::npos ? 0 : 1,
            line.separator);
    std::vector<Line> lines;
    for (Line& line : all) {
        if (line.is_blank() && !lines.empty()) lines.back().blank_below = true;
        if (!line.entries.empty() && separators.find(line.separator) != std::string::npos)
            lines.push_back(std::move(line));
    }
    return lines;
}

/// Returns the lines without their empty cells, which would confuse telling a title from a row.
std::vector<Line> written_cells(std::vector<Line> lines) {
    std::erase_if(lines, std::mem_fn(&Line::is_blank));
    for (Line& line : lines)
        std::erase_if(line.entries, [](const Entry& entry) { return entry.text.empty(); });
    return lines;
}

/// Removes the empty rows at the bottom and the empty columns at each side, and returns the width
/// that is left.
std::size_t trim_margins(std::vector<Line>& lines) {
    while (lines.back().is_blank()) lines.pop_back();
    std::ptrdiff_t left = std::numeric_limits<std::ptrdiff_t>::max();
    std::ptrdiff_t right = 0;
    const auto written = [](const Entry& entry) { return !entry.text.empty(); };
    for (const Line& line : lines) {
        if (line.is_blank()) continue;
        left = std::min(left, std::ranges::find_if(line.entries, written) - line.entries.begin());
        right = std::max(
            right, line.entries.rend() -
                       std::ranges::find_if(line.entries.rbegin(), line.entries.rend(), written));
    }
    for (Line& line : lines) {
        if (line.is_blank() || std::ssize(line.entries) > right)
            line.entries.resize(right, {"", white});
        line.entries.erase(line.entries.begin(), line.entries.begin() + left);
    }
    return right - left;
}

/// Returns the length that most of the well-formed lines have, or 0 if no line is well formed.
std::size_t commonest_width(const std::vector<Line>& lines) {
    std::vector<int> votes(1);
    for (const Line& line : lines) {
        if (!line.all_known()) continue;
        votes.resize(std::max(votes.size(), line.entries.size() + 1));
        ++votes[line.entries.size()];
    }
    return std::ranges::max_element(votes) - votes.begin();
}

/// A first row with a typo in it must be reported, not dropped, so a title has to look clearly
/// unlike a row.
bool is_title(const Line& line, const Line& next, std::size_t width) {
    const auto length = std::ssize(line.entries);
    if (line.entries.size() == width) return line.known_count() * 2 < length;
    if (line.blank_below && !next.blank_below) return true;
    return line.known_count() * 4 < length * 3 ||
           (!line.all_known() && line.entries.size() * 2 <= width);
}

/// Drops the title lines, and returns a note for the player. A title as wide as the grid could be a
/// row of unknown colours, so the note mentions it. If most of its words are colours, it stays and
/// is refused later.
std::string drop_titles(std::vector<Line>& lines) {
    const std::vector<Line> written = written_cells(lines);
    const std::size_t width = commonest_width(written);
    std::vector<Line> rows = lines;
    std::erase_if(rows, [](const Line& line) { return line.is_blank() || !line.all_known(); });
    const std::size_t full_width = rows.empty() ? 0 : trim_margins(rows);
    std::string note;
    auto first = written.begin();
    for (; width > 0 && first + 1 != written.end(); ++first) {
        // A row with empty cells may look short, but all its cells are known and it has its
        // separators.
        if ((first->all_known() && first->separator != ' ' &&
             first->separator == first[1].separator) ||
            !is_title(*first, first[1], width))
            break;
        const auto as_wide = [&](std::size_t count) {
            return count == width || count == full_width;
        };
        if (!as_wide(first->entries.size()) && !as_wide(first->words.size())) continue;
        const auto coloured = std::ranges::count_if(first->words, [](std::string_view word) {
            return css_colour_named(lower_case(word)) || is_function(word) || word.starts_with('#');
        });
        if (2 * coloured > std::ssize(first->words)) break;
        note = fmt::format(
            "Line {} was taken for a title. If it is a row, write it in Parlour's colours.",
            first->number);
    }
    // A title such as "Poppy" also reads as a row of five paints.
    const std::string_view word = first->words.front();
    const auto is_small = [](std::string_view letters) { return lower_case(letters) == letters; };
    if (first->words.size() == 1 && first->entries.size() > 2 && first + 1 != written.end() &&
        !is_small(word) && is_small(word.substr(1)) && !is_small(first[1].words.front().substr(1)))
        note =
            fmt::format("Line {}, {}, was read as a row of paints. If it is a title, take it out.",
                        first->number, quote(word));
    std::erase_if(lines, [&](const Line& line) { return line.number < first->number; });
    return note;
}

Result<void> check_row(const Line& line, std::size_t width) {
    for (std::size_t column = 0; column < line.entries.size(); ++column) {
        if (line.entries[column].paint) continue;
        const std::string_view text = line.entries[column].text;
        if (const Result<Rgb> colour = parse_colour(text);
            !colour && (is_function(text) || text.starts_with('#')))
            return fail("Line {}, column {}: {}", line.number, column + 1, colour.error().message);
        return fail(
            "Line {}, column {}: {} is not a colour. Use R, B, G, Y, O, P or W, their names, or "
            "hex codes.",
            line.number, column + 1, quote(text));
    }
    if (line.entries.size() == width) return {};
    return fail("Line {}, column {}: this row has {}, but the others have {}.", line.number,
                std::min(line.entries.size(), width) + 1,
                count_of(std::ssize(line.entries), "cell"), width);
}

bool is_hex_codes_and_dots(const Line& line) {
    return line.separator == ' ' && std::ranges::all_of(line.words, [](std::string_view word) {
               return word == "." || (word.starts_with('#') && word.size() == 7);
           });
}

}  // namespace

Result<TextGrid> parse_text_grid(std::string_view text) {
    constexpr std::size_t longest_text = 100'000;
    if (text.size() > longest_text) {
        return fail("A text grid can be at most {} bytes long.", group_digits(longest_text));
    }
    std::vector<Line> lines = lines_in(text);
    if (std::ranges::all_of(lines, &Line::is_blank))
        return fail("It holds no grid. Write one row a line, such as RRBBWW.");
    const std::string note = drop_titles(lines);
    const std::vector<Line> written = written_cells(lines);
    trim_margins(lines);
    // People line up columns with several tabs, which leaves rows of unequal length if they are
    // cells.
    const auto all_alike = [](const std::vector<Line>& rows) {
        return std::ranges::all_of(
            rows, [&](const Line& row) { return row.entries.size() == rows[0].entries.size(); });
    };
    if (lines[0].separator == '\t' && !all_alike(lines) && all_alike(written)) lines = written;
    const std::size_t width = commonest_width(lines);
    for (const Line& line : lines) {
        if (const auto checked = check_row(line, width); !checked) return fail(checked.error());
    }

    const paint::Size size{static_cast<int>(width), static_cast<int>(lines.size())};
    if (!paint::side_range.contains(size.columns) || !paint::side_range.contains(size.rows)) {
        return fail("The grid is {0}x{1}; the limit is {2}x{2}.", size.columns, size.rows,
                    paint::side_range.high);
    }
    std::vector<Pigment> cells;
    for (const paint::Cell cell : size.cells())
        cells.push_back(*lines[cell.row].entries[cell.column].paint);
    return TextGrid{image_from(size.columns, size.rows, cells), note,
                    std::ranges::all_of(lines, is_hex_codes_and_dots)};
}

Result<TextGrid> parse_json_grid(std::string text) {
    std::erase_if(text, [](char letter) { return letter == '\r' || letter == '\n'; });
    for (std::size_t end = text.find(']'); end != std::string::npos; end = text.find(']', end)) {
        const std::size_t next = std::min(text.find_first_not_of("], \t", end), text.size());
        std::fill_n(&text[end], next - end, '\n');
    }
    Result<TextGrid> grid = parse_text_grid(text);
    if (grid && grid->note.empty() && text.find('{') == std::string::npos) return grid;
    return fail(R"(It is JSON, but not rows of colours such as [["R", "B"], ["G", "Y"]].)");
}

std::string to_text_grid(const paint::Board& board) {
    const bool letters = board.palette().classic();
    std::string text;
    for (const paint::Cell cell : board.size().cells()) {
        if (!letters && cell.column > 0) text += ' ';
        text += paint::paint_as_text(board[cell], board.palette());
        if (cell.column + 1 == board.size().columns) text += '\n';
    }
    return text;
}

}  // namespace parlour::picture
