#pragma once

#include <string>

#include "cli/commands.hpp"
#include "picture/picture.hpp"
#include "platform/files.hpp"

namespace parlour::cli {

/// Gives a file's bytes, or standard input for "-", to a parser. Errors name the file.
auto load(const std::string& path, Console console, const auto& parse) {
    const bool piped = path == "-";
    auto parsed =
        (piped ? platform::read_all(console.in) : platform::read_file(path)).and_then(parse);
    if (!parsed)
        throw InputError{
            fmt::format("{}: {}", piped ? "standard input" : path, parsed.error().message)};
    return std::move(*parsed);
}

inline picture::Picture load_picture(const std::string& path, Console console) {
    return {path == "-" ? "Your picture" : std::filesystem::path{path}.stem().string(),
            load(path, console, picture::read_board)};
}

}  // namespace parlour::cli
