#pragma once

#include "cli/command.hpp"

namespace parlour::cli {

void add_knapsack_commands(CLI::App& app, const Context& context);

void add_knapsack_check(CLI::App& check, const Context& context);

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
    std::string output;  ///< For a check.
};
void pack_knapsack(const KnapsackArguments& arguments, const Context& context);
void check_knapsack(const KnapsackArguments& arguments, const Context& context);

}  // namespace parlour::cli
