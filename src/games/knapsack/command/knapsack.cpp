#include <fmt/format.h>

#include <ostream>

#include "cli/input_file.hpp"
#include "games/knapsack/command/commands.hpp"
#include "games/knapsack/rules/checker.hpp"
#include "games/knapsack/rules/exercise.hpp"
#include "games/knapsack/rules/files/file.hpp"
#include "games/knapsack/rules/solver.hpp"

namespace parlour::cli {
namespace {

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
    knapsack::Reading reading = load(*arguments.file, console, [&](std::string_view bytes) {
        return knapsack::parse_file(bytes, options);
    });
    for (const std::string& note : reading.notes) remark_on(*arguments.file, note, console);
    return std::move(reading.puzzle);
}

}  // namespace

void pack_knapsack(const KnapsackArguments& arguments, const Context& context) {
    const knapsack::Puzzle puzzle = read_knapsack(arguments, context.console);
    const WrittenAnswer answer = written_answer(puzzle, require(knapsack::best_choice(puzzle)));
    context.console.out << (arguments.json ? fmt::format("{{{}}}\n", answer.json_fields)
                                           : answer.text);
}

void check_knapsack(const KnapsackArguments& arguments, const Context& context) {
    const knapsack::Puzzle puzzle = read_knapsack(arguments, context.console);
    const knapsack::Chosen chosen =
        load_output(arguments.output, context.console, knapsack::chosen_in);
    give_verdict(check_chosen(chosen, puzzle, require(knapsack::best_choice(puzzle))),
                 context.console);
}

}  // namespace parlour::cli
