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

void take_capacity(const Cell& cell, TableLayout& layout, Notes& notes) {
    notes.push_back(fmt::format("Line {} was read as the capacity.", cell.line));
    layout.capacities.push_back(cell);
}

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
    const auto other = rows[1].is_lone_number() ? rows.begin() + 1 : rows.end() - 1;
    const bool balls_differ = !std::ranges::all_of(rows, &Row::is_lone_number);
    if (other->is_lone_number() && rows.size() > 2) {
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
    } else if (balls_differ &&
               (layout.capacities.empty() || holds(sheet, first, options.capacity))) {
        if (options.capacity && !holds(sheet, first, options.capacity) &&
            options.first_line != FirstLine::Size)
            return fail(
                "Line {} is neither the number of balls nor the capacity that was given. If it is "
                "another capacity, add --first-line size.",
                first.line);
        take_capacity(first, layout, notes);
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

bool take_numbers_beside(const Spreadsheet& sheet, std::vector<Cell> numbers, std::size_t balls,
                         TableLayout& layout, Notes& notes) {
    const auto count =
        std::ranges::find_if(numbers, [&](const Cell& cell) { return counts(sheet, cell, balls); });
    const std::size_t others = numbers.size() - (count == numbers.end() ? 0 : 1);
    if (others > (layout.capacities.empty() ? 1 : 0)) return false;
    if (count != numbers.end()) {
        notes.push_back(fmt::format("Line {} was read as the number of balls.", count->line));
        numbers.erase(count);
    }
    if (!numbers.empty()) take_capacity(numbers.front(), layout, notes);
    return true;
}

Result<void> take_size_lines(const Spreadsheet& sheet, std::vector<Row>& rows,
                             const FileOptions& options, TableLayout& layout, Notes& notes) {
    if (rows.empty() || options.first_line == FirstLine::Ball) return {};
    if (rows.front().is_lone_number())
        return take_lone_numbers(sheet, rows, options, layout, notes);
    // "Tent,2,10" above other named balls is a ball, and "3 items, 50 kg" above bare numbers is
    // not.
    const bool named_like_the_rest = !rows.front().words().empty() && !rows.back().words().empty();
    if (rows.front().number_count() != 2 ||
        (named_like_the_rest && options.first_line != FirstLine::Size))
        return {};
    return take_pair(sheet, rows, options, layout, notes);
}

}  // namespace parlour::knapsack
