#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/rgb.hpp"

namespace parlour::picture {

inline constexpr std::int64_t most_megapixels = 128;

struct Image {
    int width = 0;
    int height = 0;
    std::vector<Rgb> pixels;  ///< Row by row, from the top.

    Rgb at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }
};

/// Decodes a PNG, JPEG, BMP, GIF or WebP file, upright. Transparency lies on white.
Result<Image> decode_image(std::string_view bytes);

std::string encode_png(const Image& image);

}  // namespace parlour::picture
