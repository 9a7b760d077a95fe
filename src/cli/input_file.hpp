#pragma once

#include <ostream>
#include "base/text.hpp"
#include "base/tokens.hpp"
#include "cli/command.hpp"
#include "os/files.hpp"

namespace parlour::cli {

inline std::string name_of_input(const std::string& path) {
    return path == "-" ? "standard input" : path;
}

/// Says on standard error how a file was read.
inline void remark_on(const std::string& path, std::string_view note, Console console) {
    console.err << printable(fmt::format("parlour: {}: {}", name_of_input(path), note)) << '\n';
}

/// Gives a file's bytes, or standard input for "-", to a parser. Errors name the file.
auto load(const std::string& path, Console console, const auto& parse,
          const EarlyCheck& check = {}) {
    const bool piped = path == "-";
    auto parsed =
        (piped ? os::read_all(console.in, check) : os::read_file(path, check)).and_then(parse);
    if (!parsed)
        throw InputError{fmt::format("{}: {}", name_of_input(path), parsed.error().message)};
    return std::move(*parsed);
}

/// The same for the text that a student's program printed.
auto load_output(const std::string& path, Console console, const auto& parse) {
    return load(path, console, [&](std::string_view bytes) {
        constexpr std::size_t most_bytes = 16'000'000;
        const Result<std::string> text = bytes.size() > most_bytes
                                             ? fail("A program's output is checked up to 16 MB.")
                                             : decode_text(without_terminal_codes(bytes));
        return text.and_then(parse);
    });
}

}  // namespace parlour::cli
