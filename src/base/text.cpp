#include "base/text.hpp"

#include <rapidjson/memorystream.h>
#include <rapidjson/stringbuffer.h>

#include <algorithm>

namespace parlour {
namespace {

using Utf8 = rapidjson::UTF8<>;

constexpr std::string_view spaces = " \t\r\n\f\v";

/// Splits at any of the bytes in `separators`, and drops empty pieces.
std::vector<std::string_view> split_at(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> items;
    for (std::size_t start = text.find_first_not_of(separators); start != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(separators, start);
        items.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return items;
}

}  // namespace

std::string_view trim(std::string_view text) {
    const std::size_t first = text.find_first_not_of(spaces);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(spaces) - first + 1);
}

std::string capitalised(std::string text) {
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z')
        text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text;
}

std::string lower_case(std::string_view text) {
    std::string lowered{text};
    for (char& byte : lowered) {
        if (byte >= 'A' && byte <= 'Z') byte = static_cast<char>(byte - 'A' + 'a');
    }
    return lowered;
}

std::u32string characters_of(std::string_view text, char32_t if_invalid) {
    std::u32string characters;
    while (!text.empty()) {
        rapidjson::MemoryStream rest{text.data(), text.size()};
        unsigned code = 0;
        const bool valid = Utf8::Decode(rest, &code);
        characters += valid ? static_cast<char32_t>(code) : if_invalid;
        text.remove_prefix(valid ? rest.Tell() : 1);
    }
    return characters;
}

std::string to_utf8(std::u32string_view characters) {
    rapidjson::StringBuffer text;
    for (const char32_t code : characters) Utf8::Encode(text, code);
    return {text.GetString(), text.GetSize()};
}

std::string printable(std::string_view text) {
    std::u32string characters = characters_of(text);
    std::ranges::replace_if(
        characters, [](char32_t code) { return code < 0x20 || (code >= 0x7F && code < 0xA0); },
        U'?');
    return to_utf8(characters);
}

std::string quote(std::string_view text, std::size_t longest) {
    text = trim(text);
    std::size_t length = std::min(text.size(), longest);
    while (length > 0 && length < text.size() && continues_character(text[length])) --length;
    return fmt::format("\"{}{}\"", printable(text.substr(0, length)),
                       length < text.size() ? "…" : "");
}

std::string group_digits(std::string_view digits) {
    std::string grouped;
    for (std::size_t at = 0; at < digits.size(); ++at) {
        if (at > 0 && digits[at - 1] != '-' && (digits.size() - at) % 3 == 0) grouped += ',';
        grouped += digits[at];
    }
    return grouped;
}

std::string group_digits(std::int64_t number) { return group_digits(std::to_string(number)); }

std::string count_of(std::int64_t count, std::string_view singular, std::string_view plural) {
    if (count == 1) return fmt::format("1 {}", singular);
    if (plural.empty()) return fmt::format("{} {}s", group_digits(count), singular);
    return fmt::format("{} {}", group_digits(count), plural);
}

std::string list_in_words(const std::vector<std::string>& items) {
    std::string list;
    for (std::size_t at = 0; at < items.size(); ++at) {
        if (at > 0) list += at + 1 == items.size() ? " and " : ", ";
        list += items[at];
    }
    return list;
}

std::string list_in_brief(std::vector<std::string> items) {
    constexpr std::size_t most = 6;
    if (items.size() > most) {
        items[most - 1] = group_digits(std::ssize(items) - std::int64_t{most} + 1) + " more";
        items.resize(most);
    }
    return list_in_words(items);
}

Result<void> check_commas(std::string_view list) {
    const std::vector<std::string_view> cells = split_at(list, ";\t\r\n");
    for (const std::string_view cell : cells) {
        const std::vector<std::string_view> parts = split_at(cell, ",");
        const bool grouped = std::all_of(
            parts.begin() + (parts.empty() ? 0 : 1), parts.end(),
            [](std::string_view part) { return part.substr(0, part.find('.')).size() == 3; });
        if (cells.size() > 1 && (parts.size() == 2 || (parts.size() > 2 && grouped)) &&
            trim(cell).find(' ') == std::string_view::npos)
            return fail(
                "{} could be one number or more. Leave out thousands separators, and use a point "
                "for decimals.",
                quote(cell));
    }
    return {};
}

std::string on_one_line(std::string_view text) {
    std::string line;
    for (const std::string_view cell : split_at(text, "\t\r\n"))
        line.append(line.empty() ? "" : "; ").append(cell);
    return line;
}

std::vector<std::string_view> split_list(std::string_view text) {
    text = trim(text);
    for (const std::string_view pair : {"[]", "()", "{}"}) {
        if (text.starts_with(pair.front()) && text.ends_with(pair.back())) {
            text = text.substr(1, text.size() - 2);
        }
    }
    return split_at(text, ",; \t\r\n");
}

std::vector<std::string_view> split_lines(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        lines.push_back(text.substr(0, end));
        text.remove_prefix(end);
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    }
    return lines;
}

std::vector<std::vector<std::string>> split_table(std::string_view text) {
    std::vector<std::vector<std::string>> rows;
    for (const std::string_view line : split_lines(text)) {
        std::vector<std::string>& fields = rows.emplace_back(1);
        for (const char byte : line) {
            if (byte == '\t') {
                fields.emplace_back();
            } else {
                fields.back() += byte;
            }
        }
    }
    if (!rows.empty()) rows.erase(rows.begin());
    return rows;
}

}  // namespace parlour
