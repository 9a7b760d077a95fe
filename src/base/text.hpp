#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"

namespace parlour {

std::string_view trim(std::string_view text);

/// Lowers ASCII letters and leaves the rest.
std::string lower_case(std::string_view text);
/// Returns the text with its first letter in upper case, if that is an ASCII letter.
std::string capitalised(std::string text);

/// Decodes UTF-8 into code points. Each invalid byte becomes `if_invalid`.
std::u32string characters_of(std::string_view text, char32_t if_invalid = U'?');
std::string to_utf8(std::u32string_view characters);

/// Replaces control characters and invalid UTF-8 with '?'. A file's name needs this, because it can
/// be any bytes.
std::string printable(std::string_view text);

/// Prepares the user's text for a message: in quotes, shortened, and with no control characters.
std::string quote(std::string_view text, std::size_t longest = 32);

/// Turns "1234567" into "1,234,567".
std::string group_digits(std::string_view digits);
std::string group_digits(std::int64_t number);

/// Returns "1 guess" or "2 guesses". The plural defaults to the singular with an "s".
std::string count_of(std::int64_t count, std::string_view singular, std::string_view plural = {});

/// Returns "1", "1 and 2" or "1, 2 and 4".
std::string list_in_words(const std::vector<std::string>& items);

/// Works like `list_in_words`, but cuts a long list short with an ending such as "and 7 more".
std::string list_in_brief(std::vector<std::string> items);

/// Refuses a list such as "1,200; 300", whose comma could be inside a number or between two.
Result<void> check_commas(std::string_view list);

/// Joins cells that were copied from a spreadsheet into one line, with semicolons between them.
std::string on_one_line(std::string_view text);

/// Splits a list that was typed with commas, semicolons or spaces, with or without brackets.
std::vector<std::string_view> split_list(std::string_view text);

/// Accepts LF, CR and CRLF as line endings.
std::vector<std::string_view> split_lines(std::string_view text);

/// Splits tab-separated text into rows of fields, and drops the header line.
std::vector<std::vector<std::string>> split_table(std::string_view text);

/// Unless a file starts with this, Excel reads its accents in an older encoding.
inline constexpr std::string_view byte_order_mark = "\uFEFF";

/// Turns a text file's bytes into UTF-8 with no byte-order mark, or refuses a file that is not
/// text. Every reader of text starts here, so none of them needs to know about encodings.
Result<std::string> decode_text(std::string_view bytes);

/// Returns whether the byte is a UTF-8 continuation byte.
constexpr bool continues_character(char byte) { return (byte & 0xC0) == 0x80; }

}  // namespace parlour
