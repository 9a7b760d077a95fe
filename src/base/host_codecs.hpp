#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/image.hpp"

/// The decoding that a desktop does with libraries, and that a browser can do itself. Each host
/// defines these functions in its codecs.cpp, and the linker joins them to their callers.
namespace parlour {

/// Red, green, blue and alpha. Null if the file could not be decoded.
using Pixels = std::unique_ptr<std::uint8_t, void (*)(void*)>;

/// Sets the image's size from the header, if that can be read.
bool measure_webp(std::string_view bytes, Image& image);
/// Sets its size too.
Pixels decode_webp(std::string_view bytes, Image& image);

/// Turns a file's pixels as its EXIF data says the camera was held.
Image turned_upright(Image image, std::string_view bytes);

/// Converts text to UTF-8 from an encoding that has that IANA name. A byte that has no meaning
/// there becomes U+FFFD or a control character, and half a character at the end is dropped. It
/// gives nothing if this host lacks the encoding.
std::optional<std::string> convert_to_utf8(std::string_view bytes, const std::string& encoding);

}  // namespace parlour
