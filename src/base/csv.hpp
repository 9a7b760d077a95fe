#pragma once

#include <string>
#include <string_view>

namespace parlour {

/// Escapes text as a CSV cell, in such a way that a spreadsheet never runs it as a formula.
inline std::string csv_text(std::string text) {
    const std::size_t start = text.find_first_not_of(' ');
    if (start != std::string::npos && text.find_first_of("=+-@\t\r") <= start) text.insert(0, "'");
    if (text.find_first_of(",;\"\r\n\t") == std::string::npos) return text;
    std::string quoted = "\"";
    for (const char letter : text) quoted.append(letter == '"' ? 2 : 1, letter);
    return quoted + '"';
}

}  // namespace parlour
