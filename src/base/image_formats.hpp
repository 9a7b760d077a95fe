#pragma once

#include <optional>
#include <string>
#include <string_view>

/// File formats, told by their first bytes and never by their names.
namespace parlour {

enum class ImageFormat { Png, Jpeg, Bmp, Gif, WebP };

std::optional<ImageFormat> format_of(std::string_view bytes);

/// The name of a picture format that Parlour knows of but cannot read.
std::optional<std::string_view> unread_format_of(std::string_view bytes);

/// What a file of a format that is read uses that its decoder lacks, such as "run-length coding".
std::optional<std::string_view> unsupported_feature_of(std::string_view bytes);

/// The EXIF data of a JPEG, PNG or WebP file, from its byte-order mark on. Empty if it has none.
std::string_view find_exif(std::string_view bytes);

}  // namespace parlour
