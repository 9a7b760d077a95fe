#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace parlour {

/// A token is a word, a number such as 12 or 2.5, one other character, or the end of a line.
/// Spaces, commas and quotation marks only separate tokens.
struct Token {
    enum class Type { Word, Number, Sign, LineEnd, TextEnd };

    Type type = Type::TextEnd;
    std::string_view text;

    /// `choices` are in lower case, with a space between each two. The token's case is ignored.
    bool among(std::string_view choices) const;
    bool is_word() const { return type == Type::Word; }
    bool is_number() const { return type == Type::Number; }
    bool ends_line() const { return type == Type::LineEnd || type == Type::TextEnd; }
    /// Returns nullopt unless the token is a whole number. One of over 18 digits is read as 10^18.
    std::optional<std::int64_t> whole() const;
};

/// This cursor reads a text's tokens without storing them. Copy it to look ahead.
class Tokens {
public:
    explicit Tokens(std::string_view text, int first_line = 1);

    const Token& peek() const { return token_; }
    /// Returns the token that comes `steps` after the one that `peek()` returns.
    Token peek(int steps) const;
    Token next();
    /// Moves on, and returns true, if the token is among the choices.
    bool take(std::string_view choices);
    /// Takes a number that stands alone, so that a comma in it can only group thousands.
    Token take_quantity();
    bool done() const { return token_.type == Token::Type::TextEnd; }

    int line() const { return line_; }
    /// Returns the text between an earlier token's start and this one's.
    std::string_view text_since(const Token& earlier) const;

private:
    void scan(std::size_t from);

    std::string_view text_;
    Token token_;
    int line_;
};

/// Returns whether any token of the text is among the choices.
bool has_token(std::string_view text, std::string_view choices);

/// Returns the text as a terminal would show it: without the codes that colour it, and without the
/// characters that Backspace rubbed out.
std::string without_terminal_codes(std::string text);

}  // namespace parlour
