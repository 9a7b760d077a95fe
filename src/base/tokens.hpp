#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace parlour {

/// A word in lower case, a run of digits, or any other character. It is for reading the output of
/// a program whose spacing may be anything.
struct Token {
    std::string text;
    int line = 0;

    bool is(std::string_view other) const { return text == other; }
    bool is_word() const { return text[0] >= 'a' && text[0] <= 'z'; }
    /// One that is too long to hold is the largest there can be.
    std::optional<std::int64_t> number() const;
};

/// Drops the sequences that colour a terminal's text.
std::string without_terminal_codes(std::string_view text);

std::vector<Token> tokens_of(std::string_view text);

}  // namespace parlour
