#include "games/paint/rules/files/text_grid.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "base/text.hpp"

namespace parlour::picture {
namespace {

using paint::Paint;

/// What was written for one cell.
struct Entry {
    std::string_view text;
    std::optional<Paint> paint;
};

struct Line {
    int number = 0;
    std::vector<Entry> entries;
    bool blank_below = false;

    std::ptrdiff_t known() const {
        return std::ranges::count_if(entries,
                                     [](const Entry& entry) { return entry.paint.has_value(); });
    }
    bool clean() const { return known() == std::ssize(entries); }
};

std::optional<Paint> paint_named(std::string_view word) {
    const std::string name = lower_case(word);
    for (const paint::PaintInfo& info : paint::palette) {
        if (name == info.name || name == lower_case({&info.letter, 1})) return info.paint;
    }
    // Without its '#', a hex code needs a digit to tell it from a row such as "BBBBBB".
    const bool hex_like =
        name.starts_with('#') || name == "ffffff" ||
        (name.size() == 6 && name.find_first_of("0123456789") != std::string::npos);
    const Result<Rgb> colour = parse_hex(name);
    if (hex_like && colour) return paint::nearest_paint(*colour);
    return std::nullopt;
}

/// How many bytes of separator the text starts with.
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

std::vector<std::string_view> words_in(std::string_view line) {
    std::vector<std::string_view> words;
    while (!line.empty()) {
        std::size_t length = 0;
        while (length < line.size() && separator_length(line.substr(length)) == 0) ++length;
        if (length > 0) words.push_back(line.substr(0, length));
        line.remove_prefix(length + separator_length(line.substr(length)));
    }
    return words;
}

/// A word is one cell, or a run of one-letter cells.
std::vector<Entry> entries_in(std::string_view word) {
    if (const auto named = paint_named(word)) return {{word, named}};
    Line letters;
    for (std::size_t start = 0, end = 0; start < word.size(); start = end) {
        for (++end; end < word.size() && continues_character(word[end]);) ++end;
        const std::string_view letter = word.substr(start, end - start);
        letters.entries.push_back({letter, paint_named(letter)});
    }
    const bool mostly_paints = letters.known() * 3 >= std::ssize(letters.entries) * 2;
    const bool one_slip = letters.entries.size() == 2 && letters.known() == 1;
    if (mostly_paints || one_slip) return letters.entries;
    return {{word, std::nullopt}};
}

std::vector<Line> lines_in(std::string_view text) {
    std::vector<Line> lines;
    int number = 0;
    for (const std::string_view written : split_lines(text)) {
        Line line{.number = ++number};
        for (const std::string_view word : words_in(written)) {
            std::ranges::copy(entries_in(word), std::back_inserter(line.entries));
        }
        if (!line.entries.empty()) {
            lines.push_back(std::move(line));
        } else if (!lines.empty()) {
            lines.back().blank_below = true;
        }
    }
    return lines;
}

/// The length that most of the well-formed lines have, or 0 if there are none.
std::size_t usual_width(const std::vector<Line>& lines) {
    std::vector<int> votes(1);
    for (const Line& line : lines) {
        if (!line.clean()) continue;
        votes.resize(std::max(votes.size(), line.entries.size() + 1));
        ++votes[line.entries.size()];
    }
    return std::ranges::max_element(votes) - votes.begin();
}

/// A first row with a slip in it must be reported, not dropped, so a title has to look clearly
/// unlike a row.
bool is_title(const Line& line, const Line& next, std::size_t width) {
    const auto length = std::ssize(line.entries);
    if (line.entries.size() == width) return line.known() * 2 < length;
    if (line.blank_below && !next.blank_below) return true;
    return line.known() * 4 < length * 3 || (!line.clean() && line.entries.size() * 2 <= width);
}

Result<void> check_row(const Line& line, std::size_t width) {
    for (std::size_t column = 0; column < line.entries.size(); ++column) {
        if (line.entries[column].paint) continue;
        return fail(
            "Line {}, column {}: {} is not a colour. Use R, B, G, Y, O, P or W, their names, or "
            "hex codes.",
            line.number, column + 1, quote(line.entries[column].text));
    }
    if (line.entries.size() == width) return {};
    return fail("Line {}, column {}: this row has {}, but the others have {}.", line.number,
                std::min(line.entries.size(), width) + 1,
                count_of(std::ssize(line.entries), "cell"), width);
}

}  // namespace

Result<paint::Board> parse_text_grid(std::string_view text) {
    constexpr std::size_t longest_text = 100'000;
    if (text.size() > longest_text) {
        return fail("A text grid can be at most {} bytes long.", group_digits(longest_text));
    }
    std::vector<Line> lines = lines_in(text);
    if (lines.empty()) return fail("It holds no grid. Write one row a line, such as RRBBWW.");
    const std::size_t width = usual_width(lines);
    while (width > 0 && lines.size() > 1 && is_title(lines[0], lines[1], width))
        lines.erase(lines.begin());
    for (const Line& line : lines) {
        if (const auto checked = check_row(line, width); !checked) return fail(checked.error());
    }

    const paint::Size size{static_cast<int>(width), static_cast<int>(lines.size())};
    if (!paint::side_range.contains(size.columns) || !paint::side_range.contains(size.rows)) {
        return fail("The grid is {0}x{1}; the limit is {2}x{2}.", size.columns, size.rows,
                    paint::side_range.high);
    }
    paint::Board board{size};
    for (const paint::Cell cell : size.cells()) {
        board[cell] = *lines[cell.row].entries[cell.column].paint;
    }
    return board;
}

std::string to_text_grid(const paint::Board& board) {
    std::string text;
    for (const paint::Cell cell : board.size().cells()) {
        text += info_of(board[cell]).letter;
        if (cell.column + 1 == board.size().columns) text += '\n';
    }
    return text;
}

}  // namespace parlour::picture
