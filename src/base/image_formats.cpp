#include "base/image_formats.hpp"

#include <array>

namespace parlour {
namespace {

using namespace std::string_view_literals;

bool has_at(std::string_view bytes, std::size_t offset, std::string_view mark) {
    return bytes.size() >= offset && bytes.substr(offset).starts_with(mark);
}

}  // namespace

std::optional<Format> format_of(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG")) return Format::Png;
    if (bytes.starts_with("\xFF\xD8\xFF")) return Format::Jpeg;
    if (bytes.starts_with("GIF87a") || bytes.starts_with("GIF89a")) return Format::Gif;
    if (bytes.starts_with("RIFF") && has_at(bytes, 8, "WEBP")) return Format::WebP;
    // A title can start with "BM" too, but has no zero byte.
    if (bytes.starts_with("BM") && bytes.substr(0, 18).find('\0') != std::string_view::npos)
        return Format::Bmp;
    return std::nullopt;
}

std::optional<std::string_view> unread_format_of(std::string_view bytes) {
    struct Signature {
        std::size_t offset;
        std::string_view mark;
        std::string_view name;
    };
    constexpr std::array signatures{
        Signature{4, "ftypavi", "AVIF"},   Signature{4, "ftyphe", "HEIC"},
        Signature{4, "ftypmif1", "HEIF"},  Signature{0, "II*\0"sv, "TIFF"},
        Signature{0, "MM\0*"sv, "TIFF"},   Signature{0, "\xFF\x0A", "JPEG XL"},
        Signature{4, "JXL ", "JPEG XL"},   Signature{4, "jP  ", "JPEG 2000"},
        Signature{0, "8BPS", "Photoshop"}, Signature{0, "gimp xcf", "GIMP"},
        Signature{0, "%PDF", "PDF"},       Signature{0, "\0\0\1\0"sv, "Windows icon"},
        Signature{0, "qoif", "QOI"},       Signature{0, "P6\n", "PPM"},
    };
    for (const auto& [offset, mark, name] : signatures) {
        if (has_at(bytes, offset, mark)) return name;
    }
    if (bytes.substr(0, 1000).find("<svg") != std::string_view::npos) return "SVG";
    return std::nullopt;
}

}  // namespace parlour
