// The page turns each picture that the browser can decode into an upright PNG. So a WebP file that
// comes this far is damaged.

#include "base/photos.hpp"

namespace parlour {

bool measure_webp(std::string_view /*bytes*/, Image& /*image*/) { return false; }

Pixels decode_webp(std::string_view /*bytes*/, Image& /*image*/) { return {nullptr, nullptr}; }

Image turned_upright(Image image, std::string_view /*bytes*/) { return image; }

}  // namespace parlour
