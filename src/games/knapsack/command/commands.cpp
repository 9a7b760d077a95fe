#include "games/knapsack/command/commands.hpp"

#include <fmt/format.h>

#include <ostream>

#include "base/spreadsheet.hpp"
#include "cli/input_file.hpp"
#include "games/knapsack/files/file.hpp"
#include "games/knapsack/solver/solver.hpp"
#include "games/knapsack/teaching/teaching.hpp"

namespace parlour::cli {
namespace {

struct KnapsackArguments {
    std::optional<std::string> file;
    std::optional<std::string> capacity;
    std::optional<std::string> values;
    std::string weights;
    std::optional<std::string> first_line;
    std::optional<std::string> value_column;
    std::optional<std::string> weight_column;
    std::optional<std::string> instance;
    bool json = false;
};

knapsack::Puzzle read_knapsack(const KnapsackArguments& arguments, Console console) {
    if (!arguments.file) {
        if (!arguments.values || !arguments.capacity)
            throw InputError{
                "Give a file, or --capacity and --values. See 'parlour knapsack --help' for "
                "examples."};
        return require(
            knapsack::parse_puzzle(*arguments.values, arguments.weights, *arguments.capacity));
    }
    knapsack::FileOptions options{.value_column = arguments.value_column,
                                  .weight_column = arguments.weight_column};
    if (arguments.instance)
        options.instance = require(parse_whole(*arguments.instance, "--instance", {1, 1'000'000}));
    if (arguments.capacity)
        options.capacity =
            require(parse_decimal(*arguments.capacity, "--capacity", knapsack::largest_number));
    if (arguments.first_line)
        options.first_line =
            arguments.first_line == "size" ? knapsack::FirstLine::Size : knapsack::FirstLine::Ball;
    knapsack::ParsedFile reading = load(*arguments.file, console, [&](std::string_view bytes) {
        return decode_spreadsheet(bytes).and_then(
            [&](std::string_view text) { return knapsack::parse_file(text, options); });
    });
    for (const std::string& note : reading.notes) print_note(*arguments.file, note, console);
    return std::move(reading.puzzle);
}

void pack_knapsack(const KnapsackArguments& arguments, const Context& context) {
    const knapsack::Puzzle puzzle = read_knapsack(arguments, context.console);
    print_answer(written_answer(puzzle, require(knapsack::best_choice(puzzle))), arguments.json,
                 context.console);
}

}  // namespace

std::vector<Command> knapsack_commands() {
    const auto given = std::make_shared<KnapsackArguments>();
    const auto without_file = [](Option option) {
        option.excludes = {"file"};
        return option;
    };
    const auto with_file = [](Option option) {
        option.needs = {"file"};
        return option;
    };
    return {
        {.name = "knapsack",
         .summary = "Choose the most valuable balls that fit",
         .options =
             {{"file", "FILE", "Value and weight columns; - is standard input", &given->file},
              {"--capacity", "K", "The weight, or number of balls, that the sack holds",
               &given->capacity},
              without_file({"--values", "LIST", "Each ball's value", &given->values}),
              without_file(
                  {"--weights", "LIST", "Each ball's weight (default 1)", &given->weights}),
              with_file({.name = "--first-line",
                         .value_name = "TEXT",
                         .help = "Whether the file starts with \"n capacity\" or with a ball",
                         .target = &given->first_line,
                         .choices = {"size", "ball"}}),
              with_file({"--value-column", "C", "The values' column, by its heading or its number",
                         &given->value_column}),
              with_file({"--weight-column", "C", "The weights' column likewise, or none",
                         &given->weight_column}),
              with_file({"--instance", "N", "Which puzzle of a file that holds several",
                         &given->instance}),
              {"--json", "", "Print JSON", &given->json}},
         .footer = "Examples:\n"
                   "  parlour knapsack --capacity 3 --values 3,5,1,3,2\n"
                   "  parlour knapsack --capacity 10 --values 9,7,7 --weights 6,5,5\n"
                   "  parlour knapsack luggage.csv --capacity 23",
         .run = run_with(given, pack_knapsack)}};
}

}  // namespace parlour::cli
