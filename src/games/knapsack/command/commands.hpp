#pragma once

#include "cli/command.hpp"

namespace parlour::cli {

void add_knapsack_commands(CLI::App& app, const Context& context);

struct KnapsackArguments {
    std::optional<std::string> file;
    std::optional<std::string> capacity;
    std::optional<std::string> values;
    std::string weights;
    std::optional<std::string> first_line;
    bool json = false;
};
void pack_knapsack(const KnapsackArguments& arguments, const Context& context);

}  // namespace parlour::cli
