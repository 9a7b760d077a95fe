#pragma once

#include "cli/command.hpp"

namespace parlour::cli {

void add_colour_commands(CLI::App& app, const Context& context);

struct CompareArguments {
    std::string first;
    std::string second;
    bool json = false;
};
void compare_colours(const CompareArguments& arguments, const Context& context);

}  // namespace parlour::cli
