#pragma once

#include <string>

#include "base/text.hpp"
#include "cli/puzzle_options.hpp"
#include "picture/picture.hpp"
#include "platform/files.hpp"

namespace parlour::cli {

/// Gives a file's bytes, or standard input for "-", to a parser. Errors name the file.
auto load(const std::string& path, Console console, const auto& parse,
          const platform::EarlyCheck& check = {}) {
    const bool piped = path == "-";
    auto parsed = (piped ? platform::read_all(console.in, check) : platform::read_file(path, check))
                      .and_then(parse);
    if (!parsed)
        throw InputError{
            fmt::format("{}: {}", piped ? "standard input" : path, parsed.error().message)};
    return std::move(*parsed);
}

/// A picture from a file, or from a Quick Colour code.
inline picture::Picture load_picture(const std::string& path, Console console,
                                     const picture::FitOptions& options = {}) {
    if (const std::optional<AnyPuzzle> puzzle = read_code(path)) {
        if (kind_of(*puzzle) != Kind::Paint)
            throw InputError{"That code is not a Quick Colour picture. Open it with parlour play."};
        return {
            "From a code",
            fitted(picture::source_of_board(*std::get<paint::Puzzle>(*puzzle).target), options)};
    }
    return {path == "-" ? "Your picture" : printable(std::filesystem::path{path}.stem().string()),
            load(
                path, console, [&](std::string_view bytes) { return read_board(bytes, options); },
                picture::check_start)};
}

}  // namespace parlour::cli
