#pragma once

#include "base/image_file.hpp"

namespace parlour {

/// Turns a file's pixels as its EXIF data says the camera was held.
Image turned_upright(Image image, std::string_view bytes);

}  // namespace parlour
