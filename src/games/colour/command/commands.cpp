#include "games/colour/command/commands.hpp"

#include "cli/bind.hpp"

namespace parlour::cli {

void add_colour_commands(CLI::App& app, const Context& context) {
    CLI::App& command =
        *app.add_subcommand("compare", "Print the CIEDE2000 distance of two colours");
    CompareArguments& arguments = bind(command, compare_colours, context);
    command.add_option("first", arguments.first, "A hex code, r,g,b, rgb(r, g, b) or a CSS name")
        ->type_name("COLOUR")
        ->required();
    command.add_option("second", arguments.second, "Another")->type_name("COLOUR")->required();
    command.add_flag("--json", arguments.json, "Print JSON");
    command.footer(
        "Examples:\n  parlour compare teal 0,130,130\n  parlour compare '#ff6347' 'rgb(255, 99, "
        "80)' --json");
}

}  // namespace parlour::cli
