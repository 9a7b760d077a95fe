#include "games/knapsack/files/instances.hpp"

#include <algorithm>
#include <span>

#include "base/text.hpp"

namespace parlour::knapsack {
namespace {

/// Returns the value on a line of the form "key value", or nullopt for any other line.
std::optional<std::string_view> after_key(std::string_view line, std::string_view key) {
    if (!trim(line).starts_with(key)) return std::nullopt;
    const std::vector<std::string_view> items = split_list(line);
    return items.size() == 2 && items[0] == key ? std::optional{items[1]} : std::nullopt;
}

/// Returns the index of each instance's "n" line. Blank lines may come between its lines.
std::vector<std::size_t> instance_starts(std::span<const std::string_view> lines) {
    std::vector<std::size_t> starts;
    std::optional<std::size_t> count;
    bool has_capacity = false;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        if (after_key(lines[index], "n")) {
            count = index;
            has_capacity = false;
        }
        has_capacity |= after_key(lines[index], "c").has_value();
        if (count && has_capacity && after_key(lines[index], "z"))
            starts.push_back(*std::exchange(count, std::nullopt));
    }
    return starts;
}

}  // namespace

bool has_instances(std::string_view text) {
    return !instance_starts(split_lines(text.substr(0, 1000))).empty();
}

Result<Puzzle> read_instance(std::string_view text, const FileOptions& options) {
    if (options.value_column || options.weight_column)
        return fail("It is in Pisinger's layout, whose columns cannot be chosen.");
    const std::vector<std::string_view> lines = split_lines(text);
    std::vector<std::size_t> starts = instance_starts(lines);
    const std::int64_t wanted = options.instance.value_or(1);
    if (wanted > std::ssize(starts) || (!options.instance && starts.size() > 1))
        return fail("It holds {}. Choose with --instance, from 1 to {}.",
                    count_of(std::ssize(starts), "puzzle"), starts.size());
    starts.push_back(lines.size());

    Puzzle puzzle;
    for (std::size_t index = starts[wanted - 1]; index < starts[wanted]; ++index) {
        const auto number = [&](std::string_view cell, std::string_view what) {
            return parse_decimal(cell, fmt::format("Line {}: the {}", index + 1, what),
                                 largest_number);
        };
        if (const auto written = after_key(lines[index], "c")) {
            const Result<Decimal> capacity = number(*written, "capacity");
            if (!capacity) return fail(capacity.error());
            puzzle.capacity = options.capacity.value_or(*capacity);
        }
        const std::vector<std::string_view> items = split_list(lines[index]);
        if (items.size() < 3 || !plain_digits(items[0])) continue;
        const Result<Decimal> value = number(items[1], "value");
        const Result<Decimal> weight = number(items[2], "weight");
        if (!value || !weight) return fail(value ? weight.error() : value.error());
        puzzle.balls.push_back({*value, *weight});
    }
    const std::string_view count = after_key(lines[starts[wanted - 1]], "n").value();
    if (count != std::to_string(puzzle.balls.size()))
        return fail("It is cut short or too long: line {} promises {} balls, and {}.",
                    starts[wanted - 1] + 1, quote(count),
                    count_of(std::ssize(puzzle.balls), "follows", "follow"));
    return puzzle;
}

}  // namespace parlour::knapsack
