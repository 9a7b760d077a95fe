#pragma once

#include "cli/command.hpp"
#include "platform/desktop/files.hpp"

namespace parlour::cli {

/// Gives a file's bytes, or standard input for "-", to a parser. Errors name the file.
auto load(const std::string& path, Console console, const auto& parse,
          const EarlyCheck& check = {}) {
    const bool piped = path == "-";
    auto parsed = (piped ? platform::read_all(console.in, check) : platform::read_file(path, check))
                      .and_then(parse);
    if (!parsed)
        throw InputError{
            fmt::format("{}: {}", piped ? "standard input" : path, parsed.error().message)};
    return std::move(*parsed);
}

}  // namespace parlour::cli
