#include <fmt/format.h>

#include <ostream>

#include "cli/input_file.hpp"
#include "games/knapsack/command/commands.hpp"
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
    const knapsack::Choice best = require(knapsack::best_choice(puzzle));
    const knapsack::Ball total = total_of(best, puzzle);
    if (!arguments.json) {
        context.console.out << fmt::format("The best total is {}, from {}.\n",
                                           to_string(total.value), knapsack::describe(best));
        if (puzzle.weighted())
            context.console.out << fmt::format("The weight is {} of {}.\n", to_string(total.weight),
                                               to_string(puzzle.capacity));
        return;
    }
    std::vector<int> numbers;
    for (const int ball : best) numbers.push_back(ball + 1);
    context.console.out << fmt::format(R"({{"value": {}, "weight": {}, "items": [{}]}})",
                                       to_string(total.value), to_string(total.weight),
                                       fmt::join(numbers, ", "))
                        << '\n';
}

}  // namespace parlour::cli
