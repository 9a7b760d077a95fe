#pragma once

#include "cli/command.hpp"

namespace parlour::cli {

void add_change_commands(CLI::App& app, const Context& context);

void add_change_check(CLI::App& check, const Context& context);

struct ChangeArguments {
    std::string amount;
    std::string coins = "25,10,5,1";
    std::optional<std::string> skip;
    std::optional<std::string> limit;
    bool count = false;
    bool fewest = false;
    bool json = false;
    std::string file;  ///< For a check.
};
void make_change(const ChangeArguments& arguments, const Context& context);
void check_change(const ChangeArguments& arguments, const Context& context);

}  // namespace parlour::cli
