#pragma once

#include <memory>
#include <string_view>

#include "base/image.hpp"

/// What stb cannot do with a photo. A desktop has libraries for it, and a browser does it itself.
namespace parlour {

/// Red, green, blue and alpha. Null if the file could not be decoded.
using Pixels = std::unique_ptr<std::uint8_t, void (*)(void*)>;

/// Sets the image's size from the header, if that can be read.
bool measure_webp(std::string_view bytes, Image& image);
/// Sets its size too.
Pixels decode_webp(std::string_view bytes, Image& image);

/// Turns a file's pixels as its EXIF data says the camera was held.
Image turned_upright(Image image, std::string_view bytes);

}  // namespace parlour
