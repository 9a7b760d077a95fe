#include "games/knapsack/rules/file.hpp"

#include <algorithm>
#include <span>

#include "base/spreadsheet.hpp"
#include "base/text.hpp"

namespace parlour::knapsack {
namespace {

using Row = Spreadsheet::Row;

constexpr std::size_t longest_file = 16'000'000;

/// The first cell that starts with one of these words, in any letter case.
std::optional<std::size_t> find_label(const Row& row,
                                      std::initializer_list<std::string_view> words) {
    for (std::size_t index = 0; index < row.cells.size(); ++index) {
        const std::string cell = lower_case(row.cells[index]);
        const auto names = [&](std::string_view word) {
            return word.size() == 1
                       ? cell == word
                       : cell.starts_with(word) ||
                             cell.find(fmt::format(" {}", word)) != std::string::npos ||
                             cell.find(fmt::format("_{}", word)) != std::string::npos;
        };
        if (std::ranges::any_of(words, names)) return index;
    }
    return std::nullopt;
}

std::vector<std::string_view> numbers_in(const Row& row) {
    std::vector<std::string_view> numbers;
    for (const std::string& cell : row.cells) {
        if (Spreadsheet::looks_numeric(cell)) numbers.emplace_back(cell);
    }
    return numbers;
}

struct Columns {
    std::size_t value = 0;
    std::optional<std::size_t> weight;
    std::optional<std::size_t> capacity;
};

std::optional<Columns> as_header(const Row& row) {
    if (!numbers_in(row).empty()) return std::nullopt;
    const auto value = find_label(row, {"value", "profit", "price", "worth", "v", "p"});
    const auto weight = find_label(row, {"weight", "mass", "size", "w"});
    if (!value || value == weight) return std::nullopt;
    return Columns{*value, weight, find_label(row, {"capacity"})};
}

class Reader {
public:
    Reader(const Spreadsheet& sheet, const FileOptions& options)
        : sheet_(sheet), options_(options), capacity_(options.capacity) {}

    Result<Puzzle> read() {
        Result<void> read = sort_rows();
        if (read) read = take_size_line();
        for (auto row = balls_.begin(); read && row != balls_.end(); ++row) read = read_ball(**row);
        if (!read) return fail(read.error());
        if (puzzle_.balls.empty())
            return fail("It lists no balls. Give a value and a weight on each line.");
        if (!capacity_) return fail("It gives no capacity{}. Add --capacity K.", size_line_doubt_);
        puzzle_.capacity = *capacity_;
        return within_limits(std::move(puzzle_));
    }

private:
    Result<Decimal> number(const Row& row, std::string_view cell, std::string_view what) const {
        return sheet_.number(cell, fmt::format("Line {}: the {}", row.line, what), largest_number);
    }

    Result<void> take_capacity(const Row& row, std::string_view cell) {
        const Result<Decimal> capacity = number(row, cell, "capacity");
        if (!capacity) return fail(capacity.error());
        if (!capacity_) capacity_ = *capacity;
        return {};
    }

    /// Tells the balls from titles, the header, a capacity row and a row of totals.
    Result<void> sort_rows() {
        for (const Row& row : sheet_.rows()) {
            const std::vector<std::string_view> numbers = numbers_in(row);
            const auto filled = std::ranges::count_if(
                row.cells, [](const std::string& cell) { return !cell.empty(); });
            const bool only_numbers = filled == std::ssize(numbers);
            if (const std::optional<Columns> header = as_header(row)) {
                // What came before was a title, but for a last line of nothing but numbers.
                if (!columns_) {
                    if (!balls_.empty() && numbers_in(*balls_.back()).size() == 2)
                        size_line_ = balls_.back();
                    balls_.clear();
                }
                columns_ = header;
            } else if (numbers.size() == 1 && find_label(row, {"capacity"})) {
                if (auto taken = take_capacity(row, numbers[0]); !taken) return taken;
            } else if (&row == &sheet_.rows().back() && !balls_.empty() && is_total(row)) {
                continue;
            } else if (columns_ || !balls_.empty() || only_numbers || is_named_ball(row)) {
                balls_.push_back(&row);
            }
        }
        return {};
    }

    static bool is_total(const Row& row) {
        return std::ranges::any_of(row.cells, [](const std::string& cell) {
            const std::string word = lower_case(cell);
            return word == "total" || word == "totals" || word == "total:" || word == "sum" ||
                   word == "grand total";
        });
    }

    /// A title may hold a number too, but does not start with one or have a ball's shape.
    bool is_named_ball(const Row& row) const {
        const Row& last = sheet_.rows().back();
        return Spreadsheet::looks_numeric(row.cells.front()) ||
               (!numbers_in(row).empty() && row.cells.size() == last.cells.size());
    }

    Result<void> take_size_line() {
        const bool above_header = size_line_ != nullptr;
        if (!columns_ && !balls_.empty() && options_.first_line != FirstLine::Ball)
            size_line_ = balls_.front();
        if (!size_line_ || numbers_in(*size_line_).size() != 2) return {};
        const Row& row = *size_line_;
        const std::vector<std::string_view> numbers = numbers_in(row);
        const std::int64_t following = std::ssize(balls_) - (above_header ? 0 : 1);
        if (number(row, numbers[0], "count").value_or(Decimal{-1}) != Decimal::whole(following)) {
            size_line_doubt_ = fmt::format(
                ": line {} is not \"n capacity\", since it starts with {} and {}", row.line,
                quote(numbers[0]), count_of(following, "ball follows", "balls follow"));
            if (options_.first_line == FirstLine::Size)
                return fail("It is cut short or too long{}.", size_line_doubt_);
            return {};
        }
        // Without --capacity the line has to be the capacity. With it, nothing rules out a ball.
        const bool settled =
            above_header || options_.first_line == FirstLine::Size || !capacity_ ||
            number(row, numbers[1], "capacity").value_or(Decimal{-1}) == *capacity_;
        if (!settled) {
            return fail(
                "Line {} could be \"n capacity\", since {}, or it could be a ball. Add "
                "--first-line size or --first-line ball.",
                row.line, count_of(following, "row follows", "rows follow"));
        }
        if (!above_header) balls_.erase(balls_.begin());
        return take_capacity(row, numbers[1]);
    }

    Result<void> read_ball(const Row& row) {
        std::vector<std::string_view> cells;
        if (columns_) {
            const auto cell = [&](std::size_t index) {
                return index < row.cells.size() ? std::string_view{row.cells[index]} : "";
            };
            cells = {cell(columns_->value), columns_->weight ? cell(*columns_->weight) : "1"};
            if (columns_->capacity && !cell(*columns_->capacity).empty()) {
                if (auto taken = take_capacity(row, cell(*columns_->capacity)); !taken)
                    return taken;
            }
        } else {
            cells = numbers_in(row);
            const std::size_t expected = numbers_in(*balls_.front()).size();
            if (cells.size() != expected)
                return fail("Line {} has {}, but line {} has {}.", row.line,
                            count_of(std::ssize(cells), "number"), balls_.front()->line, expected);
            if (cells.size() > 2)
                return fail(
                    "Line {} has {} numbers. Add a header row that names the value and weight "
                    "columns.",
                    row.line, cells.size());
            cells.resize(2, "1");
        }
        const Result<Decimal> value = number(row, cells[0], "value");
        const Result<Decimal> weight = number(row, cells[1], "weight");
        if (!value || !weight) return fail(value ? weight.error() : value.error());
        puzzle_.balls.push_back({*value, *weight});
        return {};
    }

    const Spreadsheet& sheet_;
    const FileOptions& options_;
    std::optional<Decimal> capacity_;
    std::optional<Columns> columns_;
    std::vector<const Row*> balls_;
    const Row* size_line_ = nullptr;
    std::string size_line_doubt_;
    Puzzle puzzle_;
};

}  // namespace

Result<Puzzle> parse_file(std::string_view bytes, const FileOptions& options) {
    if (bytes.size() > longest_file)
        return fail("A knapsack file can be at most {} bytes long.", group_digits(longest_file));
    if (bytes.starts_with("PK\x03\x04")) return fail("It is a workbook. Save the sheet as CSV.");
    const Result<std::string> text = decode_text(bytes);
    if (!text) return fail(text.error());
    // Room for a header and blank lines, but a quick end to a file far past the limit.
    if (std::cmp_greater(std::ranges::count(*text, '\n'), 3 * most_balls))
        return fail("There can be at most {} balls.", group_digits(most_balls));
    const Spreadsheet sheet{*text};
    return Reader{sheet, options}.read();
}

}  // namespace parlour::knapsack
