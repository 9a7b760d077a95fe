#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"

/// These functions write a code's digits as text, and find them again in whatever was typed or
/// pasted. The digits are the code's letter and its body, without the dash and the check digits.
namespace parlour {

inline constexpr std::string_view code_digits = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
inline constexpr int code_digit_bits = 5;

std::string written_as_code(const std::string& digits);

/// Reads a text that is a code, or that has one code in a sentence or a link.
Result<std::string> read_code_digits(std::string_view text);

/// Returns whether a whole code, with the right check digits, is anywhere in the text.
bool has_whole_code(std::string_view text);
/// Returns whether the text has a code, or what is plainly a damaged one.
bool mentions_code(std::string_view text);

}  // namespace parlour
