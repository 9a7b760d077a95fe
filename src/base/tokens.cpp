#include "base/tokens.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace parlour {
namespace {

bool is_ascii_digit(char byte) { return byte >= '0' && byte <= '9'; }
char lowered(char byte) { return byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte + 32) : byte; }
bool is_ascii_letter(char byte) { return lowered(byte) >= 'a' && lowered(byte) <= 'z'; }

/// Returns the length of the separator that starts the text, or 0.
std::size_t separator_length(std::string_view text) {
    if (static_cast<unsigned char>(text[0]) < 0x80)
        return std::string_view{" ,\t\"'`_\f\v"}.find(text[0]) == std::string_view::npos ? 0 : 1;
    constexpr std::array<std::string_view, 5> others{"\u00A0", "‘", "’", "“", "”"};
    const auto found =
        std::ranges::find_if(others, [&](std::string_view one) { return text.starts_with(one); });
    return found == others.end() ? 0 : found->size();
}

std::size_t end_of_run(std::string_view text, std::size_t from, bool (*belongs)(char)) {
    while (from < text.size() && belongs(text[from])) ++from;
    return from;
}

std::size_t end_of_number(std::string_view text, std::size_t from) {
    const std::size_t end = end_of_run(text, from, is_ascii_digit);
    const bool has_fraction =
        end + 1 < text.size() && text[end] == '.' && is_ascii_digit(text[end + 1]);
    return has_fraction ? end_of_run(text, end + 1, is_ascii_digit) : end;
}

}  // namespace

bool Token::among(std::string_view choices) const {
    if (type != Type::Word && type != Type::Sign) return false;
    for (std::size_t start = 0; start < choices.size();) {
        const std::size_t end = std::min(choices.find(' ', start), choices.size());
        if (std::ranges::equal(text, choices.substr(start, end - start), {}, lowered)) return true;
        start = end + 1;
    }
    return false;
}

std::optional<std::int64_t> Token::whole() const {
    if (!is_number() || text.find('.') != std::string_view::npos) return std::nullopt;
    constexpr std::int64_t largest = 1'000'000'000'000'000'000;
    std::int64_t number = 0;
    for (const char digit : text) {
        if (digit != ',') number = number >= largest / 10 ? largest : 10 * number + (digit - '0');
    }
    return number;
}

Tokens::Tokens(std::string_view text, int first_line) : text_(text), line_(first_line) { scan(0); }

void Tokens::scan(std::size_t from) {
    for (std::size_t length = 1; from < text_.size() && length > 0; from += length)
        length = separator_length(text_.substr(from));
    const auto found = [&](Token::Type type, std::size_t end) {
        token_ = {type, text_.substr(from, end - from)};
    };
    if (from == text_.size()) return found(Token::Type::TextEnd, from);
    const char first = text_[from];
    if (is_ascii_digit(first)) return found(Token::Type::Number, end_of_number(text_, from));
    if (is_ascii_letter(first))
        return found(Token::Type::Word, end_of_run(text_, from, is_ascii_letter));
    if (first == '\r' || first == '\n')
        return found(Token::Type::LineEnd, from + (text_.substr(from).starts_with("\r\n") ? 2 : 1));
    found(Token::Type::Sign, end_of_run(text_, from + 1, continues_character));
}

Token Tokens::peek(int steps) const {
    Tokens ahead = *this;
    for (; steps > 0; --steps) ahead.next();
    return ahead.peek();
}

Token Tokens::next() {
    const Token taken = token_;
    if (taken.type == Token::Type::LineEnd) ++line_;
    scan(taken.text.data() + taken.text.size() - text_.data());
    return taken;
}

bool Tokens::take(std::string_view choices) {
    const bool matches = token_.among(choices);
    if (matches) next();
    return matches;
}

Token Tokens::take_quantity() {
    const std::size_t start = token_.text.data() - text_.data();
    std::size_t end = start + token_.text.size();
    const bool may_be_grouped = token_.whole() && token_.text.size() <= 3;
    while (may_be_grouped && text_.substr(end).starts_with(',') &&
           end_of_run(text_, end + 1, is_ascii_digit) == end + 4)
        end = end_of_number(text_, end + 1);
    token_.text = text_.substr(start, end - start);
    return next();
}

std::string_view Tokens::text_since(const Token& earlier) const {
    return {earlier.text.begin(), token_.text.begin()};
}

bool has_token(std::string_view text, std::string_view choices) {
    for (Tokens tokens{text}; !tokens.done();) {
        if (tokens.next().among(choices)) return true;
    }
    return false;
}

std::string without_terminal_codes(std::string text) {
    // The text can be large, so it is rewritten in place.
    std::size_t kept = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '\x1B' && text[at + 1] == '[') {
            at = std::min(text.find_first_not_of("0123456789;?", at + 2), text.size());
        } else if (text[at] != '\b') {
            text[kept++] = text[at];
        } else if (kept > 0) {
            --kept;
        }
    }
    text.resize(kept);
    return text;
}

}  // namespace parlour
