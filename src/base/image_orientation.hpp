#pragma once

#include "base/image_file.hpp"

namespace parlour {

/// Turns a JPEG's pixels as its EXIF data says the camera was held.
Image turned_upright(Image image, std::string_view jpeg);

}  // namespace parlour
