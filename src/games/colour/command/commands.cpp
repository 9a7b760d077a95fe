#include "games/colour/command/commands.hpp"

#include <ostream>

#include "base/colour_names.hpp"
#include "base/perception.hpp"

namespace parlour::cli {
namespace {

struct CompareArguments {
    std::string first;
    std::string second;
    bool json = false;
};

void compare_colours(const CompareArguments& arguments, const Context& context) {
    const Rgb first = require(parse_colour(arguments.first));
    const Rgb second = require(parse_colour(arguments.second));
    const std::string distance = fmt::format("{:.4f}", delta_e(first, second));
    print_answer({distance + '\n', {{"delta_e", Json::Number{distance}}}}, arguments.json,
                 context.console);
}

}  // namespace

std::vector<Command> colour_commands() {
    const auto given = std::make_shared<CompareArguments>();
    return {{.name = "compare",
             .summary = "Print the CIEDE2000 distance of two colours",
             .options = {required({"first", "COLOUR",
                                   "A hex code, r,g,b, rgb(r, g, b) or a CSS name", &given->first}),
                         required({"second", "COLOUR", "Another", &given->second}),
                         {"--json", "", "Print JSON", &given->json}},
             .footer = "Examples:\n"
                       "  parlour compare teal 0,130,130\n"
                       "  parlour compare '#ff6347' 'rgb(255, 99, 80)' --json",
             .run = run_with(given, compare_colours)}};
}

}  // namespace parlour::cli
