#pragma once

#include <string>
#include <string_view>

#include "base/image.hpp"

namespace parlour {

inline constexpr std::int64_t most_megapixels = 128;

/// Refuses a picture whose header says that it has too many pixels.
Result<void> check_pixel_count(std::string_view start);

/// Decodes a PNG, JPEG, BMP, GIF or WebP file, and turns it upright. Translucent pixels are blended
/// onto `ground`. If `ground` is nullopt, pixels that are less than half opaque become transparent,
/// and the rest are blended onto white.
Result<Image> decode_image(std::string_view bytes, std::optional<Rgb> ground = white);

std::string encode_png(const Image& image);

}  // namespace parlour
