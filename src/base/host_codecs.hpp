#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

/// The desktop decodes text with libraries, whereas a browser has decoders of its own. Each host
/// defines these functions in its codecs.cpp, and the linker joins them to their callers.
namespace parlour {

/// Converts text to UTF-8 from the encoding with the given IANA name. An invalid byte becomes
/// U+FFFD or a control character, and half a character at the end is dropped. Returns nullopt if
/// this host lacks the encoding.
std::optional<std::string> convert_to_utf8(std::string_view bytes, const std::string& encoding);

/// Converts valid UTF-8 to Unicode's Normalization Form C.
std::string compose_accents(const std::string& text);

/// Returns a "less" that sorts as a register does, whatever the machine's language: letters count
/// before their accents and case, and "Pupil 9" comes before "Pupil 10".
std::function<bool(const std::string&, const std::string&)> alphabetical_order();

}  // namespace parlour
