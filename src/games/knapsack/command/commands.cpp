#include "games/knapsack/command/commands.hpp"

#include "cli/bind.hpp"

namespace parlour::cli {

void add_knapsack_check(CLI::App& check, const Context& context) {
    CLI::App& command =
        *check.add_subcommand("knapsack", "Judge the numbers of the balls that were chosen");
    KnapsackArguments& arguments = bind(command, check_knapsack, context);
    command.add_option("--capacity", arguments.capacity, "What the sack holds")
        ->type_name("K")
        ->required();
    command.add_option("--values", arguments.values, "Each ball's value")
        ->type_name("LIST")
        ->required();
    command.add_option("--weights", arguments.weights, "Each ball's weight (default 1)")
        ->type_name("LIST");
    add_output_file(command, arguments.output);
    command.footer("Example:\n  parlour check knapsack --capacity 3 --values 3,5,1,3,2 output.txt");
}

void add_knapsack_commands(CLI::App& app, const Context& context) {
    CLI::App& command = *app.add_subcommand("knapsack", "Choose the most valuable balls that fit");
    KnapsackArguments& arguments = bind(command, pack_knapsack, context);
    auto* file =
        command.add_option("file", arguments.file, "Value and weight columns; - is standard input")
            ->type_name("FILE");
    command
        .add_option("--capacity", arguments.capacity,
                    "The weight, or number of balls, that the sack holds")
        ->type_name("K");
    command.add_option("--values", arguments.values, "Each ball's value")
        ->type_name("LIST")
        ->excludes(file);
    command.add_option("--weights", arguments.weights, "Each ball's weight (default 1)")
        ->type_name("LIST")
        ->excludes(file);
    command
        .add_option("--first-line", arguments.first_line,
                    "Whether the file starts with \"n capacity\" or with a ball")
        ->check(CLI::IsMember({"size", "ball"}))
        ->needs(file);
    command
        .add_option("--value-column", arguments.value_column,
                    "The values' column, by its heading or its number")
        ->type_name("C")
        ->needs(file);
    command
        .add_option("--weight-column", arguments.weight_column,
                    "The weights' column likewise, or none")
        ->type_name("C")
        ->needs(file);
    command
        .add_option("--instance", arguments.instance, "Which puzzle of a file that holds several")
        ->type_name("N")
        ->needs(file);
    command.add_flag("--json", arguments.json, "Print JSON");
    command.footer(
        "Examples:\n"
        "  parlour knapsack --capacity 3 --values 3,5,1,3,2\n"
        "  parlour knapsack --capacity 10 --values 9,7,7 --weights 6,5,5\n"
        "  parlour knapsack luggage.csv --capacity 23");
}

}  // namespace parlour::cli
