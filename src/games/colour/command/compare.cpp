#include <ostream>

#include "base/colour_parsing.hpp"
#include "base/perception.hpp"
#include "games/colour/command/commands.hpp"

namespace parlour::cli {

void compare_colours(const CompareArguments& arguments, const Context& context) {
    const Rgb first = require(parse_colour(arguments.first));
    const Rgb second = require(parse_colour(arguments.second));
    const std::string distance = fmt::format("{:.4f}", delta_e(first, second));
    context.console.out << (arguments.json ? fmt::format(R"({{"delta_e": {}}})", distance)
                                           : distance)
                        << '\n';
}

}  // namespace parlour::cli
