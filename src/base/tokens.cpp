#include "base/tokens.hpp"

#include "base/numbers.hpp"
#include "base/text.hpp"

namespace parlour {

std::optional<std::int64_t> Token::number() const {
    constexpr std::int64_t largest = 1'000'000'000'000'000'000;
    if (text[0] < '0' || text[0] > '9') return std::nullopt;
    return text.size() > 18 ? largest : std::stoll(text);
}

std::string without_terminal_codes(std::string_view text) {
    constexpr std::string_view start = "\x1B[";
    std::string plain;
    for (std::size_t at = text.find(start); at != std::string_view::npos; at = text.find(start)) {
        plain += text.substr(0, at);
        text.remove_prefix(
            std::min(text.find_first_not_of("0123456789;?", at + start.size()), text.size() - 1) +
            1);
    }
    return plain += text;
}

std::vector<Token> tokens_of(std::string_view text) {
    constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz";
    constexpr std::string_view digits = "0123456789";
    std::vector<Token> tokens;
    int number = 0;
    for (const std::string_view typed : split_lines(text)) {
        ++number;
        std::string line = lower_case(typed);
        for (std::size_t at = 0; (at = line.find("×", at)) != std::string::npos;)
            line.replace(at, 2, " x");
        for (std::size_t start = 0, end = 0; start < line.size(); start = end) {
            end = std::min(line.size(), std::max({start + 1, line.find_first_not_of(letters, start),
                                                  line.find_first_not_of(digits, start)}));
            // Commas only ever separate, and spaces of any kind too.
            if (line[start] > ' ' && line[start] < '\x7F' && line[start] != ',')
                tokens.push_back({line.substr(start, end - start), number});
        }
    }
    return tokens;
}

}  // namespace parlour
