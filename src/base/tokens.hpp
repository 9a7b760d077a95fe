#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace parlour {

/// A token is a word in lower case, a run of digits, or one punctuation character. Tokens let a
/// checker read a program's output whatever its spacing.
struct Token {
    std::string text;
    int line = 0;

    bool is(std::string_view other) const { return text == other; }
    bool is_word() const { return text[0] >= 'a' && text[0] <= 'z'; }
    /// Returns nullopt unless the token is digits. A number of over 18 digits is read as 10^18.
    std::optional<std::int64_t> number() const;
};

/// Drops the sequences that colour a terminal's text.
std::string without_terminal_codes(std::string_view text);

std::vector<Token> tokens_of(std::string_view text);

}  // namespace parlour
