#include "games/knapsack/files/size_lines.hpp"

#include "base/text.hpp"

namespace parlour::knapsack {
namespace {

bool holds(const Spreadsheet& sheet, const Cell& cell, std::optional<Decimal> number) {
    return number && Spreadsheet::unit_of(cell.text).empty() &&
           parse_cell(sheet, cell, "") == *number;
}

bool counts(const Spreadsheet& sheet, const Cell& cell, std::size_t balls) {
    return holds(sheet, cell, Decimal::whole(static_cast<std::int64_t>(balls)));
}

bool is_lone_number(const Row& row) { return row.number_count() == 1 && row.words().empty(); }

tl::unexpected<Error> could_be_a_ball(const Row& row, std::string_view reading,
                                      std::size_t following) {
    return fail(
        "Line {} could be {}, since {}, or it could be a ball. Add --first-line size or "
        "--first-line ball.",
        row.line, reading,
        count_of(static_cast<std::int64_t>(following), "row follows", "rows follow"));
}

Result<void> take_pair(const Spreadsheet& sheet, std::vector<Row>& rows, const FileOptions& options,
                       TableLayout& layout, Notes& notes) {
    const Row& first = rows.front();
    const std::vector<Cell> numbers = first.numbers();
    // Some collections end with a best sack, as a 0 or a 1 for each ball.
    const Row& last = rows.back();
    const bool has_answer =
        rows.size() > 4 && std::cmp_equal(last.number_count(), rows.size() - 2) &&
        rows[1].number_count() == 2 && std::ranges::all_of(last.numbers(), [](const Cell& cell) {
            return cell.text == "0" || cell.text == "1";
        });
    const std::size_t following = rows.size() - (has_answer ? 2 : 1);

    // Without --capacity the line has to give the capacity. With it, nothing rules out a ball.
    const auto settles = [&](const Cell& capacity) {
        return options.first_line == FirstLine::Size || !options.capacity ||
               parse_cell(sheet, capacity, "") == *options.capacity;
    };
    if (counts(sheet, numbers[0], following)) {
        if (!settles(numbers[1])) return could_be_a_ball(first, "\"n capacity\"", following);
    } else if (!counts(sheet, numbers[1], following) || !settles(numbers[0])) {
        layout.why_no_size_line = fmt::format(
            ": line {} is not \"n capacity\", since it starts with {} and {}", first.line,
            quote(numbers[0].text),
            count_of(static_cast<std::int64_t>(following), "ball follows", "balls follow"));
        if (options.first_line == FirstLine::Size)
            return fail("It is cut short or too long{}.", layout.why_no_size_line);
        return {};
    }
    take_size_line(sheet, first, following, layout, notes);
    if (has_answer) {
        notes.push_back(fmt::format("Line {} was left out, as an answer.", last.line));
        rows.pop_back();
    }
    rows.erase(rows.begin());
    return {};
}

/// Takes the count and the capacity from lines of their own. Both may come first, or one first and
/// one last, or either may come first alone.
Result<void> take_lone_numbers(const Spreadsheet& sheet, std::vector<Row>& rows,
                               const FileOptions& options, TableLayout& layout, Notes& notes) {
    if (rows.size() < 2) return {};
    const Cell first = rows.front().numbers().front();
    const auto other = is_lone_number(rows[1]) ? rows.begin() + 1 : rows.end() - 1;
    const bool balls_differ = !std::ranges::all_of(rows, is_lone_number);
    if (is_lone_number(*other) && rows.size() > 2) {
        const Cell second = other->numbers().front();
        const bool count_first = counts(sheet, first, rows.size() - 2);
        if (!count_first && !counts(sheet, second, rows.size() - 2)) return {};
        const Cell capacity = count_first ? second : first;
        if (!balls_differ && options.capacity && options.first_line != FirstLine::Size) {
            if (holds(sheet, capacity, options.capacity) && count_first)
                return could_be_a_ball(rows.front(), "the number of balls", rows.size() - 2);
            return {};
        }
        notes.push_back(
            fmt::format("Line {} was read as the number of balls, and line {} as the capacity.",
                        (count_first ? first : second).line, capacity.line));
        layout.capacities.push_back(capacity);
        rows.erase(other);
    } else if (balls_differ && counts(sheet, first, rows.size() - 1)) {
        notes.push_back(fmt::format("Line {} was read as the number of balls.", first.line));
    } else if (balls_differ && holds(sheet, first, options.capacity)) {
        notes.push_back(fmt::format("Line {} was read as the capacity.", first.line));
    } else {
        return {};
    }
    rows.erase(rows.begin());
    return {};
}

}  // namespace

bool take_size_line(const Spreadsheet& sheet, const Row& row, std::size_t balls,
                    TableLayout& layout, Notes& notes) {
    const std::vector<Cell> numbers = row.numbers();
    if (numbers.size() != 2) return false;
    layout.is_standard_format = counts(sheet, numbers[0], balls);
    if (!layout.is_standard_format && !counts(sheet, numbers[1], balls)) return false;
    layout.capacities.push_back(numbers[layout.is_standard_format ? 1 : 0]);
    if (!layout.is_standard_format)
        notes.push_back(
            fmt::format("Line {} was read as the capacity and then the number of balls. If it is a "
                        "ball, add --first-line ball.",
                        row.line));
    return true;
}

Result<void> take_size_lines(const Spreadsheet& sheet, std::vector<Row>& rows,
                             const FileOptions& options, TableLayout& layout, Notes& notes) {
    if (rows.empty() || options.first_line == FirstLine::Ball) return {};
    if (is_lone_number(rows.front())) return take_lone_numbers(sheet, rows, options, layout, notes);
    // "Tent,2,10" above other named balls is a ball, and "3 items, 50 kg" above bare numbers is
    // not.
    const bool named_like_the_rest = !rows.front().words().empty() && !rows.back().words().empty();
    if (rows.front().number_count() != 2 ||
        (named_like_the_rest && options.first_line != FirstLine::Size))
        return {};
    return take_pair(sheet, rows, options, layout, notes);
}

}  // namespace parlour::knapsack
