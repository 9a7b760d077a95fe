#include "games/knapsack/files/file.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/text_formats.hpp"
#include "games/knapsack/files/columns.hpp"
#include "games/knapsack/files/headings.hpp"
#include "games/knapsack/files/instances.hpp"
#include "games/knapsack/files/json_file.hpp"
#include "games/knapsack/files/layout.hpp"

namespace parlour::knapsack {
namespace {

constexpr std::size_t longest_file = 16'000'000;

Result<std::vector<Decimal>> numbers_of(const Spreadsheet& sheet, const Column& column,
                                        std::string_view what) {
    std::vector<Decimal> numbers;
    std::string unit;
    for (const Cell& cell : column.cells) {
        const Result<Decimal> number = parse_cell(sheet, cell, what);
        if (!number) return fail(number.error());
        const std::string its_unit = Spreadsheet::unit_of(cell.text);
        if (unit.empty()) unit = its_unit;
        if (!its_unit.empty() && its_unit != unit)
            return fail(
                "Line {}: the {} is {}, but earlier ones are in {}. Use one unit throughout.",
                cell.line, what, quote(cell.text), quote(unit));
        numbers.push_back(*number);
    }
    return numbers;
}

/// Returns the file's capacity. Fails if the file has no capacity, or has two that differ.
Result<Decimal> capacity_of(const Spreadsheet& sheet, const TableLayout& layout) {
    std::optional<Decimal> capacity;
    for (const Cell& cell : layout.capacities) {
        const Result<Decimal> number = parse_cell(sheet, cell, "capacity");
        if (!number) return fail(number.error());
        if (capacity.value_or(*number) != *number)
            return fail("Line {} gives a capacity of {}, but line {} gives {}. Add --capacity K.",
                        layout.capacities.front().line, to_string(*capacity), cell.line,
                        to_string(*number));
        capacity = *number;
    }
    if (!capacity)
        return fail("It gives no capacity{}. Add --capacity K.", layout.why_no_size_line);
    return *capacity;
}

/// Adds a note for each sign, in the numbers themselves, that the file was misread.
void note_oddities(ParsedFile& reading, const ColumnRoles& roles) {
    const std::vector<Ball>& balls = reading.puzzle.balls;
    Ball rest = balls.back();
    for (auto ball = balls.begin();
         ball + 1 != balls.end() && rest.value >= Decimal{} && rest.weight >= Decimal{}; ++ball)
        rest = {rest.value - ball->value, roles.weight ? rest.weight - ball->weight : Decimal{}};
    if (balls.size() > 2 && rest == Ball{{}, {}})
        reading.notes.push_back(fmt::format(
            "The last ball, on line {}, is the sum of the others. If it is a total, name it Total.",
            roles.value->cells.back().line));
    const auto fits = [&](Decimal weight) { return weight <= reading.puzzle.capacity; };
    if (roles.weight && roles.weight->heading.empty() &&
        std::ranges::none_of(balls, fits, &Ball::weight) &&
        std::ranges::any_of(balls, fits, &Ball::value))
        reading.notes.push_back(fmt::format(
            "No ball fits. If the columns are the other way round, add --value-column {}.",
            roles.weight->number));
}

Result<ParsedFile> read_sheet(const Spreadsheet& sheet, const FileOptions& options) {
    ParsedFile reading;
    Result<TableLayout> layout = find_layout(sheet, options, reading.notes);
    if (!layout) return fail(layout.error());
    drop_summaries(sheet, layout->columns, reading.notes);
    if (layout->columns.empty() || layout->columns.front().cells.empty())
        return fail("It lists no balls. Give a value and a weight on each line.");
    const Result<ColumnRoles> roles = assign_roles(*layout, options, reading.notes);
    if (!roles) return fail(roles.error());

    const auto values = numbers_of(sheet, *roles->value, "value");
    if (!values) return fail(values.error());
    const auto weights = roles->weight ? numbers_of(sheet, *roles->weight, "weight")
                                       : std::vector(values->size(), Decimal::whole(1));
    if (!weights) return fail(weights.error());
    for (std::size_t ball = 0; ball < values->size(); ++ball)
        reading.puzzle.balls.push_back({(*values)[ball], (*weights)[ball]});

    if (roles->capacity)
        std::ranges::copy_if(roles->capacity->cells, std::back_inserter(layout->capacities),
                             [](const Cell& cell) { return !cell.text.empty(); });
    const std::string weight_unit =
        roles->weight ? find_weight_unit(fmt::format("{} {}", roles->weight->cells.front().text,
                                                     roles->weight->heading))
                      : "";
    const std::string capacity_unit =
        roles->capacity ? find_weight_unit(roles->capacity->heading) : layout->capacity_unit;
    if (!options.capacity && !weight_unit.empty() && !capacity_unit.empty() &&
        weight_unit != capacity_unit)
        return fail("The capacity is in {}, but the weights are in {}. Add --capacity K, in {}.",
                    capacity_unit, weight_unit, weight_unit);
    const Result<Decimal> capacity =
        options.capacity ? *options.capacity : capacity_of(sheet, *layout);
    if (!capacity) return fail(capacity.error());
    reading.puzzle.capacity = *capacity;
    note_oddities(reading, *roles);
    return reading;
}

Result<ParsedFile> read_text(std::string_view text, const FileOptions& options) {
    if (has_instances(text))
        return read_instance(text, options).map([](Puzzle puzzle) {
            return ParsedFile{std::move(puzzle)};
        });
    if (options.instance > 1)
        return fail("It holds only one puzzle, so there is no --instance {}.", *options.instance);
    if (const auto format = markup_format_of(text))
        return fail("Parlour cannot read {} files. Save the balls as CSV.", *format);
    if (starts_as_json(text)) return read_json(text, options);
    // This allows for a header and blank lines, but quickly refuses a file far past the limit.
    if (std::cmp_greater(std::max(std::ranges::count(text, '\n'), std::ranges::count(text, '\r')),
                         3 * most_balls))
        return fail("There can be at most {} balls.", group_digits(most_balls));
    Result<ParsedFile> reading = Spreadsheet::read(text).and_then(
        [&](const Spreadsheet& sheet) { return read_sheet(sheet, options); });
    if (const std::size_t brace = text.find('{');
        !reading && brace != std::string_view::npos && starts_as_json(text.substr(brace)))
        return fail("It has JSON among other text. Keep only the JSON.");
    return reading;
}

}  // namespace

Result<ParsedFile> parse_file(std::string_view text, const FileOptions& options) {
    if (text.size() > longest_file && !has_instances(text))
        return fail("A knapsack file can be at most {} bytes long.", group_digits(longest_file));
    Result<ParsedFile> reading = read_text(text, options);
    if (!reading) return reading;
    return within_limits(std::move(reading->puzzle)).map([&](Puzzle puzzle) {
        return ParsedFile{std::move(puzzle), reading->notes};
    });
}

}  // namespace parlour::knapsack
