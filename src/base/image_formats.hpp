#pragma once

#include <optional>
#include <string_view>

/// File formats, told by their first bytes and never by their names.
namespace parlour {

enum class Format { Png, Jpeg, Bmp, Gif, WebP };

std::optional<Format> format_of(std::string_view bytes);

/// The name of a picture format that Parlour knows of but cannot read.
std::optional<std::string_view> unread_format_of(std::string_view bytes);

}  // namespace parlour
