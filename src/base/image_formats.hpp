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

/// Returns the EXIF data of a JPEG, PNG or WebP file, starting at its byte-order mark. The result
/// is empty if the file has no EXIF data.
std::string_view find_exif(std::string_view bytes);

}  // namespace parlour
