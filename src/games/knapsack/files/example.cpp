#include "games/knapsack/files/example.hpp"

#include <fmt/ranges.h>
#include "base/image_formats.hpp"
#include "base/text.hpp"
#include "base/text_formats.hpp"
#include "games/knapsack/files/file.hpp"
#include "games/knapsack/files/headings.hpp"
#include "games/knapsack/rules/rules.hpp"

namespace parlour::knapsack {
namespace {

/// It must have only numbers, or a key for the values, the weights or the capacity.
bool json_looks_like_balls(std::string_view text) {
    return text.find('"') == std::string_view::npos ||
           std::ranges::any_of(split_list(text), [](std::string_view word) {
               const Meaning meaning = meaning_of(word);
               return word.find("\":") != std::string_view::npos &&
                      (means_value(meaning) || meaning == Meaning::Weight ||
                       meaning == Meaning::Capacity);
           });
}

}  // namespace

bool looks_like_balls(std::string_view text) {
    constexpr std::size_t sample = 4096;
    // A drawing is full of numbers.
    if (unsupported_format_of(text)) return false;
    if (starts_as_json(text)) return json_looks_like_balls(text.substr(0, sample));
    int lead = 0;
    for (const std::string_view line : split_lines(text.substr(0, sample))) {
        const auto is_number = [](std::string_view cell) {
            const bool colour =
                cell.size() >= 6 &&
                cell.find_first_not_of("0123456789abcdefABCDEF\"") == std::string_view::npos;
            return !colour && cell.find('#') == std::string_view::npos &&
                   cell.find_first_of("0123456789") != std::string_view::npos;
        };
        if (!trim(line).empty()) lead += std::ranges::any_of(split_list(line), is_number) ? 2 : -1;
    }
    return lead > 0 && !text.starts_with("P1") && !text.starts_with("P2") &&
           !text.starts_with("P3");
}

Result<Example> parse_example(std::string_view text, const DealOptions& given) {
    FileOptions options;
    if (const auto typed = given.find(capacity_flag); typed != given.end()) {
        const Result<Decimal> capacity =
            parse_decimal(typed->second, capacity_flag, largest_number);
        if (!capacity) return fail(capacity.error());
        options.capacity = *capacity;
    }
    const Result<ParsedFile> whole = parse_file(text, options);
    // The file may lack only its capacity, which the player can be asked for.
    const Result<ParsedFile> reading =
        whole || options.capacity ? whole : parse_file(text, {Decimal::whole(1)});
    if (!reading) return fail(reading.error());
    if (const Result<Puzzle> small = playable(reading->puzzle); !small) return fail(small.error());

    std::vector<std::string> values;
    std::vector<std::string> weights;
    for (const Ball& ball : reading->puzzle.balls) {
        values.push_back(to_string(ball.value));
        weights.push_back(to_string(ball.weight));
    }
    Example example{{{std::string{values_flag}, fmt::format("{}", fmt::join(values, ", "))}},
                    reading->notes};
    if (reading->puzzle.weighted())
        example.options.emplace(weights_flag, fmt::format("{}", fmt::join(weights, ", ")));
    if (whole) example.options.emplace(capacity_flag, to_string(whole->puzzle.capacity));
    return example;
}

}  // namespace parlour::knapsack
