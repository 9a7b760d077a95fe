#include "games/knapsack/files/layout.hpp"

#include <span>

#include "base/text.hpp"
#include "games/knapsack/files/headings.hpp"
#include "games/knapsack/files/size_lines.hpp"

namespace parlour::knapsack {
namespace {

bool names_a_role(std::string_view heading) {
    const Meaning meaning = meaning_of(heading);
    return means_value(meaning) || means_weight(meaning) || meaning == Meaning::Cost;
}

std::ptrdiff_t roles_named(const Row& row) {
    return std::ranges::count_if(row.cells, names_a_role, &Cell::text);
}

std::ptrdiff_t filled(const Row& row) {
    return std::ranges::count_if(row.cells, [](const Cell& cell) { return !cell.text.empty(); });
}

std::size_t used_width(const Row& row) {
    std::size_t width = row.cells.size();
    while (width > 0 && row.cells[width - 1].text.empty()) --width;
    return width;
}

Cell cell_of(std::string_view text, int line) {
    // A list may be in a program's brackets.
    const std::size_t first = std::min(text.find_first_not_of("[ "), text.size());
    const std::string_view inside = text.substr(first, text.find_last_not_of("]; ") + 1 - first);
    return Spreadsheet::looks_numeric(inside) ? Cell{inside, line, true} : Cell{text, line};
}

/// Moves a number out of the label's cell. With commas between the cells, "Values: 60, 100" and
/// "Capacity 50" have a number there.
void split_label(Row& row) {
    if (row.cells.empty() || row.cells.front().is_number) return;
    const std::string_view text = row.cells.front().text;
    const std::size_t separator_at = text.find_last_of(":=");
    const std::size_t end = separator_at == std::string_view::npos
                                ? text.rfind(' ', text.find_first_of("0123456789"))
                                : separator_at;
    if (end == std::string_view::npos || !cell_of(text.substr(end + 1), row.line).is_number) return;
    const Meaning meaning = meaning_of(text.substr(0, end));
    const bool is_list = (meaning == Meaning::Value || meaning == Meaning::Weight) &&
                         row.number_count() > 1 && row.number_count() + 1 == filled(row);
    const bool has_separator =
        separator_at != std::string_view::npos && names_a_role(text.substr(0, end));
    if (meaning == Meaning::Capacity
            ? filled(row) > 1
            : !is_plain_label(text.substr(0, end)) || (!is_list && !has_separator))
        return;
    row.cells.front() = cell_of(text.substr(end + 1), row.line);
    row.cells.insert(row.cells.begin(), {text.substr(0, end), row.line});
}

/// Returns the words before the row's first number.
std::string label_of(const Row& row) {
    return Row{0, {row.cells.begin(), std::ranges::find(row.cells, true, &Cell::is_number)}}
        .words();
}

/// Returns the numbers that stand on lines of their own.
std::vector<Cell> lone_numbers_of(const std::vector<Row>& rows) {
    std::vector<Cell> numbers;
    for (const Row& row : rows) {
        if (row.is_lone_number()) numbers.push_back(row.numbers().front());
    }
    return numbers;
}

class LayoutFinder {
public:
    LayoutFinder(const Spreadsheet& sheet, const FileOptions& options, Notes& notes)
        : sheet_(sheet), options_(options), notes_(notes) {
        for (const Spreadsheet::Row& written : sheet.rows()) {
            Row row{written.line};
            for (const std::string& text : written.cells)
                row.cells.push_back(cell_of(text, row.line));
            if (!sheet.is_space_separated()) split_label(row);
            take_labelled_capacity(row);
            if (filled(row) > 0) rows_.push_back(std::move(row));
        }
    }

    Result<TableLayout> find() {
        const Result<bool> sideways = lies_on_its_side();
        if (!sideways) return fail(sideways.error());
        const Result<void> found =
            *sideways ? read_sideways() : take_header().and_then([this] { return read_upright(); });
        if (!found) return fail(found.error());
        return std::move(layout_);
    }

private:
    /// Takes a capacity such as "Capacity, 50" out of a row of its own, or from beside the table.
    void take_labelled_capacity(Row& row) {
        const auto number =
            std::ranges::find(row.cells.rbegin(), row.cells.rend(), true, &Cell::is_number);
        if (number == row.cells.rend()) return;
        const auto label = std::find_if(number + 1, row.cells.rend(),
                                        [](const Cell& cell) { return !cell.text.empty(); });
        const bool beside = label != row.cells.rend() && !label->is_number &&
                            meaning_of(label->text) == Meaning::Capacity &&
                            is_plain_label(label->text);
        if (beside && !sheet_.is_space_separated()) {
            layout_.capacities.push_back(*number);
            layout_.capacity_unit =
                find_weight_unit(fmt::format("{} {}", number->text, label->text));
            *number = *label = {"", row.line};
        } else if (row.number_count() == 1 && meaning_of(row.words()) == Meaning::Capacity) {
            layout_.capacities.push_back(*number);
            layout_.capacity_unit =
                find_weight_unit(fmt::format("{} {}", number->text, row.words()));
            row.cells.clear();
        }
    }

    /// Returns whether the file is a row of values above a row of weights, with no labels, beside
    /// the capacity or the count. Rows of two numbers are always balls.
    Result<bool> is_two_bare_rows() const {
        std::vector<Row> lists;
        std::ranges::copy_if(rows_, std::back_inserter(lists), [](const Row& row) {
            return row.number_count() > 0 && !row.is_lone_number();
        });
        const std::vector<Cell> lone = lone_numbers_of(rows_);
        if (lists.size() != 2 || !lists[0].words().empty() || !lists[1].words().empty() ||
            (lone.empty() && layout_.capacities.empty()))
            return false;
        const std::ptrdiff_t balls = lists[0].number_count();
        const auto is_header = [&](const Row& row) {
            return row.number_count() == 0 && (roles_named(row) > 1 || filled(row) == balls);
        };
        if (balls < 3 || lists[1].number_count() != balls || std::ranges::any_of(rows_, is_header))
            return false;
        const auto is_stated = [&](std::ptrdiff_t count) {
            return std::ranges::count(lone, std::to_string(count), &Cell::text) > 0;
        };
        if (is_stated(balls) || is_stated(2)) return is_stated(balls);
        const std::string starts =
            fmt::format("{} {}", lists[0].numbers()[0].text, lists[1].numbers()[0].text);
        if (balls > 3 || (starts != "0 1" && starts != "1 2")) return true;
        return fail(
            "Lines {} and {} could be two numbered balls, or the values and weights of three. Add "
            "a header row, or start them with the words Value and Weight.",
            lists[0].line, lists[1].line);
    }

    /// Returns whether each ball is a column, as with "Value, 60, 100, 120" above "Weight, 10, 20,
    /// 30", or with two rows of numbers under a size line. It records that size line in the layout.
    Result<bool> lies_on_its_side() {
        constexpr std::size_t most_rows = 20;
        if (rows_.size() > most_rows) return false;
        if (rows_.size() == 3 && rows_[1].number_count() > 2 &&
            rows_[1].number_count() == rows_[2].number_count() && rows_[1].words().empty() &&
            take_size_line(sheet_, rows_[0], rows_[1].number_count(), layout_, notes_)) {
            layout_.is_standard_format = false;
            return true;
        }
        if (Result<bool> bare = is_two_bare_rows(); !bare || *bare) return bare;
        int labelled = 0;
        int numeric = 0;
        std::ptrdiff_t longest = 0;
        for (const Row& row : rows_) {
            if (row.number_count() == 0 && roles_named(row) > 1) return false;
            if (row.number_count() == 0 || meaning_of(label_of(row)) == Meaning::Name) continue;
            ++numeric;
            if (!names_a_role(label_of(row))) continue;
            ++labelled;
            longest = std::max(longest, row.number_count());
        }
        // Beside lists, a number on its own is the capacity or the count.
        if (longest > 1) numeric -= static_cast<int>(lone_numbers_of(rows_).size());
        return labelled > 0 &&
               (longest > 3 || (labelled == numeric && (labelled > 1 || longest > 2)) ||
                (labelled > 1 && longest > 2));
    }

    Result<void> read_sideways() {
        layout_.sideways = true;
        const auto numbers_start = [](const Row& row) {
            return std::ranges::find(row.cells, true, &Cell::is_number) - row.cells.begin();
        };
        const Row& longest = *std::ranges::max_element(rows_, {}, &Row::number_count);
        std::size_t balls = 0;
        for (const Row& row : rows_) {
            // Titles and the size line are shorter than the table.
            if (filled(row) < longest.number_count() &&
                (row.number_count() == 0 || !names_a_role(label_of(row))))
                continue;
            const auto start =
                row.cells.begin() + (sheet_.is_space_separated() && row.number_count() > 0
                                         ? numbers_start(row)
                                         : std::min(numbers_start(longest), std::ssize(row.cells)));
            Column column{Row{0, {row.cells.begin(), start}}.words(),
                          static_cast<int>(layout_.columns.size()) + 1,
                          {start, row.cells.end()}};
            if (sheet_.is_space_separated() && row.number_count() > 0) column.cells = row.numbers();
            while (!column.cells.empty() && column.cells.back().text.empty())
                column.cells.pop_back();
            if (row.number_count() > 0) balls = std::max(balls, column.cells.size());
            if (!column.cells.empty()) layout_.columns.push_back(std::move(column));
        }
        for (Column& column : layout_.columns)
            column.cells.resize(balls, {"", column.cells.front().line});
        const std::vector<Cell> lone = lone_numbers_of(rows_);
        if (balls > 1 && !take_numbers_beside(sheet_, lone, balls, layout_, notes_)) {
            for (const Cell& number : lone)
                notes_.push_back(fmt::format("Line {} was left out.", number.line));
        }
        return {};
    }

    /// A title may hold a number too, but does not start with one or have a ball's shape.
    bool could_be_first_ball(const Row& row) const {
        return row.number_count() > 0 &&
               (row.cells.front().is_number || row.words().empty() ||
                row.cells.size() == rows_.back().cells.size() || row.number_count() > 1);
    }

    /// Takes the titles and the header off the top of the rows.
    Result<void> take_header() {
        const auto has_numbers = [](const Row& row) { return row.number_count() > 0; };
        auto start = std::ranges::find_if(
            rows_, [&](const Row& row) { return !has_numbers(row) && roles_named(row) > 0; });
        auto balls = std::find_if(start, rows_.end(), has_numbers);
        // Words under the last ball are no header.
        if (balls == rows_.end())
            start = balls = std::ranges::find_if(
                rows_, [this](const Row& row) { return could_be_first_ball(row); });
        if (balls == rows_.end())
            return fail("It lists no balls. Give a value and a weight on each line.");
        while (start != rows_.begin() && !has_numbers(start[-1])) --start;

        // The header is the last of the rows above the first ball that names the most roles, unless
        // a later row that names a role fits the balls' width better.
        auto header = balls;
        const auto says = [&, one_column = filled(*balls) == 1](const Row& row) {
            return filled(row) > 1 || one_column ? roles_named(row) : -1;
        };
        std::ptrdiff_t most = 0;
        for (auto row = start; row != balls; ++row) {
            const std::ptrdiff_t said = says(*row);
            const bool fits_better = header != balls && row->cells.size() == balls->cells.size() &&
                                     header->cells.size() != balls->cells.size();
            if (said < most && (said <= 0 || !fits_better)) continue;
            header = row;
            most = said;
        }
        if (header != balls) header_ = *header;
        names_roles_ = most > 0;

        const std::vector<Row> above{rows_.begin(), balls};
        rows_.erase(rows_.begin(), balls);
        if (!header_.cells.empty())
            std::erase_if(rows_, [words = header_.words()](const Row& row) {
                return row.number_count() == 0 && row.words() == words;
            });
        const bool lone_taken = names_roles_ && take_numbers_beside(sheet_, lone_numbers_of(above),
                                                                    rows_.size(), layout_, notes_);
        for (const Row& row : above) {
            if (lone_taken && row.is_lone_number()) continue;
            const bool under_header = names_roles_ && row.line > header_.line;
            if (take_size_line(sheet_, row, rows_.size(), layout_, notes_)) continue;
            if (under_header ||
                (row.number_count() > 0 && (row.words().empty() || row.number_count() > 1)))
                notes_.push_back(fmt::format("Line {} was left out, as {}.", row.line,
                                             under_header ? "part of the header" : "a title"));
        }
        return names_roles_ ? Result<void>{}
                            : take_size_lines(sheet_, rows_, options_, layout_, notes_);
    }

    /// Returns whether every row has its numbers in the same columns as the first row.
    bool numbers_line_up() const {
        const auto has_same_place = [first = &rows_.front()](const Row& row, std::size_t index) {
            return index < first->cells.size() &&
                   first->cells[index].is_number == row.cells[index].is_number;
        };
        return std::ranges::all_of(
            rows_, [&, count = rows_.front().number_count()](const Row& row) {
                for (std::size_t index = 0; index < row.cells.size(); ++index) {
                    if (row.cells[index].is_number && !has_same_place(row, index)) return false;
                }
                return row.number_count() == count;
            });
    }

    Result<void> read_upright() {
        if (rows_.empty()) return {};
        constexpr std::size_t most_columns = 1000;
        std::size_t width = used_width(header_);
        for (const Row& row : rows_) width = std::max(width, used_width(row));
        if (width > most_columns || width * rows_.size() > 2 * Spreadsheet::most_cells)
            return fail(
                "It has {} columns, which is too many. If each is a ball, start the rows with the "
                "words Value and Weight.",
                group_digits(static_cast<std::int64_t>(width)));
        const auto fits_header = [this](const Row& row) {
            return row.cells.size() == header_.cells.size();
        };
        const bool under_headings =
            sheet_.is_space_separated() ? std::ranges::all_of(rows_, fits_header) : names_roles_;
        if (!under_headings &&
            (!numbers_line_up() || (sheet_.is_space_separated() && names_roles_)))
            return read_numbers_only();
        if (!under_headings && sheet_.is_space_separated()) header_.cells.clear();

        for (std::size_t index = 0; index < width; ++index) {
            Column& column = layout_.columns.emplace_back(
                Column{std::string{index < header_.cells.size() ? header_.cells[index].text : ""},
                       static_cast<int>(index) + 1});
            for (const Row& row : rows_)
                column.cells.push_back(index < row.cells.size() ? row.cells[index]
                                                                : Cell{"", row.line});
        }
        return {};
    }

    /// Makes columns of the numbers alone, for files in which names of several words push the
    /// numbers out of line.
    Result<void> read_numbers_only() {
        const std::ptrdiff_t count = rows_.front().number_count();
        layout_.columns.resize(count + 1);
        for (const Row& row : rows_) {
            const std::vector<Cell> numbers = row.numbers();
            if (std::ssize(numbers) != count &&
                summary_likelihood(row.words()) == SummaryLikelihood::Surely) {
                notes_.push_back(fmt::format("Line {} was left out, as a summary.", row.line));
                continue;
            }
            if (std::ssize(numbers) != count)
                return fail("Line {} has {}, but line {} has {}.", row.line,
                            count_of(std::ssize(numbers), "number"), rows_.front().line, count);
            const auto word = std::ranges::find_if(
                row.cells, [](const Cell& cell) { return !cell.is_number && !cell.text.empty(); });
            // "Grand total" is recognised by its second word.
            const bool several = word != row.cells.end() && word + 1 != row.cells.end() &&
                                 summary_likelihood(word[1].text) == SummaryLikelihood::Surely;
            layout_.columns[0].cells.push_back(word == row.cells.end() ? Cell{"", row.line}
                                                                       : word[several ? 1 : 0]);
            for (int index = 0; index < count; ++index) {
                layout_.columns[index + 1].number = index + 1;
                layout_.columns[index + 1].cells.push_back(numbers[index]);
            }
        }
        return names_roles_ ? put_headings_over(std::span{layout_.columns}.subspan(1))
                            : Result<void>{};
    }

    /// Matches the header's words to the columns of numbers. With spaces between the cells, "Item
    /// name Weight (kg) Value" has only two headings that matter.
    Result<void> put_headings_over(std::span<Column> columns) const {
        std::vector<std::string> headings;
        for (const Cell& word : header_.cells) {
            const bool same_again = !headings.empty() &&
                                    means_weight(meaning_of(headings.back())) &&
                                    meaning_of(word.text) == Meaning::Bulk;
            if (names_a_role(word.text) && !same_again) headings.emplace_back(word.text);
        }
        if (headings.size() + 1 == columns.size() &&
            meaning_of(header_.cells.front().text) == Meaning::Name)
            headings.emplace(headings.begin(), header_.cells.front().text);
        if (headings.size() == columns.size()) {
            for (std::size_t index = 0; index < columns.size(); ++index)
                columns[index].heading = headings[index];
        } else if (!means_value(meaning_of(headings.front())) && !options_.value_column) {
            return fail(
                "The words of line {} do not line up with the numbers below. Add --value-column "
                "and --weight-column, each with a number from 1 to {}.",
                header_.line, columns.size());
        }
        return {};
    }

    const Spreadsheet& sheet_;
    const FileOptions& options_;
    Notes& notes_;
    std::vector<Row> rows_;
    Row header_;
    bool names_roles_ = false;
    TableLayout layout_;
};

}  // namespace

Result<TableLayout> find_layout(const Spreadsheet& sheet, const FileOptions& options,
                                Notes& notes) {
    return LayoutFinder{sheet, options, notes}.find();
}

}  // namespace parlour::knapsack
