#include "games/change/command/commands.hpp"

#include "cli/bind.hpp"

namespace parlour::cli {

namespace {

void add_question(CLI::App& command, ChangeArguments& arguments) {
    command.add_option("amount", arguments.amount, "In cents, such as 125, or as '$1.25'")
        ->type_name("AMOUNT")
        ->required();
    command.add_option("--coins", arguments.coins, "In any order (default 25,10,5,1)")
        ->type_name("LIST");
}

}  // namespace

void add_change_check(CLI::App& check, const Context& context) {
    CLI::App& command = *check.add_subcommand("change", "Judge a list of every way to make change");
    ChangeArguments& arguments = bind(command, check_change, context);
    add_question(command, arguments);
    add_output_file(command, arguments.file);
    command.footer("Example:\n  parlour check change 16 --coins 10,5,1 output.txt");
}

void add_change_commands(CLI::App& app, const Context& context) {
    CLI::App& command =
        *app.add_subcommand("change", "List every way to make change for an amount");
    ChangeArguments& arguments = bind(command, make_change, context);
    add_question(command, arguments);
    auto* skip =
        command.add_option("--skip", arguments.skip, "Leave out the first N ways")->type_name("N");
    auto* limit =
        command.add_option("--limit", arguments.limit, "List at most M ways")->type_name("M");
    auto* count = command.add_flag("--count", arguments.count, "Print only the number of ways");
    command.add_flag("--fewest", arguments.fewest, "Print one way with the fewest coins")
        ->excludes(count, skip, limit);
    count->excludes(skip, limit);
    command.add_flag("--json", arguments.json, "Print JSON");
    command.footer(
        "Examples:\n"
        "  parlour change 16 --coins 10,5,1\n"
        "  parlour change 1000000 --count\n"
        "  parlour change 500 --skip 1000 --limit 10");
}

}  // namespace parlour::cli
