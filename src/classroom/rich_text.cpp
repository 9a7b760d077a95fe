#include "classroom/rich_text.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "base/text.hpp"

namespace parlour::classroom {
namespace {

/// This says how long a piece of formatting is, and what is shown in its place.
struct Formatting {
    std::size_t length = 1;
    std::string shown;
};

/// A tag never runs over the brackets that open a block, so a "<" in a title hides nothing.
Formatting tag_at(std::string_view text) {
    const std::size_t end = text.find_first_of("<>", 1);
    if (end == std::string_view::npos || text[end] != '>' ||
        text.substr(0, end).find("[[") != std::string_view::npos)
        return {1, "<"};
    std::string_view name = text.substr(0, text.find_first_of(" />\r\n", 2));
    name.remove_prefix(name.find_last_of("</:") + 1);
    // Any other tag may fall in the middle of a word.
    constexpr std::array line_ends{"p", "br", "div", "line-break"};
    return {end + 1, std::ranges::count(line_ends, lower_case(name)) > 0 ? "\n" : ""};
}

/// Only a numbered entity can be a part of a block. A named one is a space or a quote mark there.
Formatting entity_at(std::string_view text) {
    constexpr std::size_t longest_entity = 10;
    const std::size_t end = text.substr(0, longest_entity).find_first_of("; \n[");
    if (end == std::string_view::npos || text[end] != ';') return {1, "&"};
    const bool hex = text.starts_with("&#x");
    std::uint16_t number = ' ';
    if (text.starts_with("&#"))
        std::from_chars(&text[hex ? 3 : 2], &text[end], number, hex ? 16 : 10);
    return {end + 1, to_utf8(std::u32string(1, number))};
}

Formatting markup_at(std::string_view text) {
    if (text.starts_with('<')) return tag_at(text);
    if (text.starts_with('&')) return entity_at(text);
    // Excel writes the first for a carriage return, and mail wraps a long line with the others.
    for (const std::string_view nothing : {"_x000D_", "=\r\n", "=\n"}) {
        if (text.starts_with(nothing)) return {nothing.size()};
    }
    return {1, {text.front()}};
}

/// A control is a brace, or a backslash with a sign, a character's number, or a word and a number.
Formatting rtf_control_at(std::string_view text) {
    if (!text.starts_with('\\')) return {};
    if (text.starts_with("\\'")) return {4};
    if (text.starts_with("\\\n") || text.starts_with("\\\r")) return {2, "\n"};
    const std::string_view word =
        text.substr(0, text.find_first_not_of("abcdefghijklmnopqrstuvwxyz", 1));
    if (word.size() == 1) return {2};
    const std::size_t end =
        std::min(text.find_first_not_of("-0123456789", word.size()), text.size());
    return {text.substr(end).starts_with(' ') ? end + 1 : end,
            word == "\\par" || word == "\\line" ? "\n" : ""};
}

/// Replaces the formatting that starts at each of the `signs`.
std::string words_between(std::string_view text, std::string_view signs,
                          Formatting (*formatting_at)(std::string_view)) {
    std::string words;
    for (std::size_t start = 0; (start = text.find_first_of(signs)) != std::string_view::npos;) {
        const Formatting found = formatting_at(text.substr(start));
        words.append(text.substr(0, start)).append(found.shown);
        text.remove_prefix(std::min(start + found.length, text.size()));
    }
    words.append(text);
    return words;
}

}  // namespace

std::string without_formatting(std::string text) {
    if (text.starts_with("{\\rtf")) return words_between(text, "\\{}\r\n", rtf_control_at);
    // A form may store its text with entities and no tags, or with line breaks as its only tags.
    const bool is_markup =
        std::ranges::any_of(std::array{"</", "<br", "<BR", "&#", "&nbsp;", "&gt;"},
                            [&](const char* sign) { return text.find(sign) != std::string::npos; });
    if (is_markup) return words_between(text, "<&_=", markup_at);
    return text;
}

}  // namespace parlour::classroom
