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

}  // namespace parlour::cli
