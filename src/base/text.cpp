#include "base/text.hpp"

#include <algorithm>
#include <bit>

namespace parlour {
namespace {

constexpr std::string_view spaces = " \t\r\n\f\v";

bool is_control(char byte) { return static_cast<unsigned char>(byte) < 0x20 || byte == 0x7F; }

void append_utf8(std::string& text, char32_t code) {
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    const int extra = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    text += static_cast<char>((0xFF80 >> extra) | (code >> (6 * extra)));
    for (int shift = 6 * (extra - 1); shift >= 0; shift -= 6) {
        text += static_cast<char>(0x80 | ((code >> shift) & 0x3F));
    }
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
    const auto unit_at = [&](std::size_t at) {
        const char32_t first = static_cast<unsigned char>(bytes[at]);
        const char32_t second = static_cast<unsigned char>(bytes[at + 1]);
        return big_endian ? first << 8 | second : second << 8 | first;
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t code = unit_at(at);
        if ((code & 0xFC00) == 0xD800 && at + 3 < bytes.size()) {
            at += 2;
            code = 0x10000 + ((code & 0x3FF) << 10) + (unit_at(at) & 0x3FF);
        }
        append_utf8(text, code);
    }
    return text;
}

}  // namespace

std::string_view trim(std::string_view text) {
    const std::size_t first = text.find_first_not_of(spaces);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(spaces) - first + 1);
}

std::string lower_case(std::string_view text) {
    std::string lowered{text};
    for (char& byte : lowered) {
        if (byte >= 'A' && byte <= 'Z') byte = static_cast<char>(byte - 'A' + 'a');
    }
    return lowered;
}

std::u32string characters_of(std::string_view text) {
    std::u32string characters;
    while (!text.empty()) {
        const auto lead = static_cast<unsigned char>(text.front());
        const int length = std::max(1, std::countl_one(lead));
        char32_t code = lead < 0x80 ? lead : lead & (0x7F >> length);
        for (const char byte : text.substr(1, length - 1)) code = code << 6 | (byte & 0x3F);
        // Writing it again shows a missing byte or an overlong form.
        std::string again;
        if (code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF)) append_utf8(again, code);
        const bool valid = !again.empty() && text.starts_with(again);
        characters += valid ? code : U'?';
        text.remove_prefix(valid ? again.size() : 1);
    }
    return characters;
}

std::string printable(std::string_view text) {
    std::string shown;
    for (const char32_t code : characters_of(text))
        append_utf8(shown, code < 0x20 || (code >= 0x7F && code < 0xA0) ? U'?' : code);
    return shown;
}

std::string quote(std::string_view text) {
    constexpr std::size_t longest = 32;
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

std::vector<std::string_view> split_list(std::string_view text) {
    text = trim(text);
    for (const std::string_view pair : {"[]", "()", "{}"}) {
        if (text.starts_with(pair.front()) && text.ends_with(pair.back())) {
            text = text.substr(1, text.size() - 2);
        }
    }
    constexpr std::string_view separators = ",; \t\r\n";
    std::vector<std::string_view> items;
    for (std::size_t start = text.find_first_not_of(separators); start != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(separators, start);
        items.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return items;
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

Result<std::string> decode_text(std::string_view bytes) {
    // UTF-16 with no mark gives itself away by the zero half of its first character.
    const bool big_endian = bytes.starts_with("\xFE\xFF") || bytes.starts_with('\0');
    const bool little_endian =
        bytes.starts_with("\xFF\xFE") || (bytes.size() > 1 && bytes[1] == '\0');
    std::string text =
        big_endian || little_endian ? from_utf16(bytes, big_endian) : std::string{bytes};
    if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
    if (text.ends_with('\x1A')) text.pop_back();  // The end-of-file mark of old DOS tools.
    const auto is_binary = [](char byte) {
        return is_control(byte) && spaces.find(byte) == std::string_view::npos;
    };
    if (std::ranges::any_of(text, is_binary)) return fail("It is not a text file.");
    return text;
}

}  // namespace parlour
