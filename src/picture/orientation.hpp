#pragma once

#include "picture/image.hpp"

namespace parlour::picture {

/// Turns a JPEG's pixels as its EXIF data says the camera was held.
Image turned_upright(Image image, std::string_view jpeg);

}  // namespace parlour::picture
