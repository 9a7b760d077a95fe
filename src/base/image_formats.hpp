#pragma once

#include <optional>
#include <string>
#include <string_view>

/// A file's format is recognised by its first bytes, and never by its name.
namespace parlour {

enum class ImageFormat { Png, Jpeg, Bmp, Gif, WebP };

std::optional<ImageFormat> format_of(std::string_view bytes);

/// Returns the format's name, if Parlour recognises the format but cannot decode it.
std::optional<std::string_view> unsupported_format_of(std::string_view bytes);

/// Names a feature, such as "run-length coding", that the file uses and that our decoder for its
/// format lacks.
std::optional<std::string_view> unsupported_feature_of(std::string_view bytes);

/// Returns the orientation of a JPEG, PNG or WebP file, from 1 (upright) to 8, or 1 if it has none.
int exif_orientation(std::string_view bytes);

}  // namespace parlour
