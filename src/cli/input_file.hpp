#pragma once

#include <ostream>
#include "base/text.hpp"
#include "cli/command.hpp"
#include "os/files.hpp"

namespace parlour::cli {

inline std::string name_of_input(const std::string& path) {
    return path == "-" ? "standard input" : path;
}

/// Says on standard error how a file was read.
inline void print_note(const std::string& path, std::string_view note, Console console) {
    console.err << printable(fmt::format("parlour: {}: {}", name_of_input(path), note)) << '\n';
}

/// Works like `require`, but the error names the file.
template <class T>
T require_from_file(const std::string& path, Result<T> result) {
    if (!result)
        throw InputError{fmt::format("{}: {}", name_of_input(path), result.error().message)};
    return std::move(*result);
}

/// Passes a file's bytes, or standard input for "-", to a parser. Errors name the file.
auto load(const std::string& path, Console console, const auto& parse,
          const EarlyCheck& check = {}) {
    return require_from_file(
        path, (path == "-" ? os::read_all(console.in, check) : os::read_file(path, check))
                  .and_then(parse));
}

}  // namespace parlour::cli
