#pragma once

#include <CLI/CLI.hpp>

#include "cli/command.hpp"

// CLI11 is slow to compile, so only one file in a folder should include this.
namespace parlour::cli {

/// Has a command run a function, and gives the arguments that its options will fill before then.
template <class Arguments>
Arguments& bind(CLI::App& command, void (*function)(const Arguments&, const Context&),
                const Context& context) {
    const auto arguments = std::make_shared<Arguments>();
    command.callback([arguments, function, &context] { function(*arguments, context); });
    return *arguments;
}

inline void add_output_file(CLI::App& check, std::string& file) {
    check.add_option("file", file, "What the program printed; - is standard input")
        ->type_name("FILE")
        ->required();
}

/// Adds an option whose value, if it is given, goes into `options` under its flag.
inline CLI::Option* add_flag_to(DealOptions& options, CLI::App& command, const DealFlag& option,
                                const std::string& help) {
    const std::string flag{option.flag};
    const auto take = [&options, flag](const std::string& value) { options[flag] = value; };
    return option.value.empty() ? command.add_flag_callback(
                                      flag, [take] { take(""); }, help)
                                : command.add_option_function<std::string>(flag, take, help)
                                      ->type_name(std::string{option.value});
}

}  // namespace parlour::cli
