#include "base/image_formats.hpp"

#include <algorithm>
#include <array>

#include "base/text_formats.hpp"

namespace parlour {
namespace {

using namespace std::string_view_literals;

bool has_at(std::string_view bytes, std::size_t offset, std::string_view magic) {
    return bytes.size() >= offset && bytes.substr(offset).starts_with(magic);
}

/// Ignores any bytes that would lie past the end.
std::size_t big_endian(std::string_view bytes, std::size_t offset, std::size_t length) {
    std::size_t number = 0;
    for (const char byte : bytes.substr(std::min(offset, bytes.size()), length))
        number = number << 8 | static_cast<unsigned char>(byte);
    return number;
}

std::size_t little_endian(std::string_view bytes, std::size_t offset, std::size_t length = 4) {
    const std::string_view part = bytes.substr(std::min(offset, bytes.size()), length);
    return big_endian(std::string{part.rbegin(), part.rend()}, 0, length);
}

/// Returns the contents of the first chunk for which `fits(name, contents)` is true. A JPEG's
/// segment is named by its marker's byte, and the search stops at the JPEG's pixel data.
std::optional<std::string_view> find_part(std::string_view bytes, const auto& fits) {
    const std::optional<ImageFormat> format = format_of(bytes);
    for (std::size_t at = format == ImageFormat::Jpeg  ? 2
                          : format == ImageFormat::Png ? 8
                                                       : 12;
         at + 8 <= bytes.size();) {
        std::string_view name;
        std::string_view contents;
        if (format == ImageFormat::Jpeg) {
            at = bytes.find_first_not_of('\xFF', at);
            if (at == std::string_view::npos || at + 3 > bytes.size() || bytes[at] == '\xDA') break;
            name = bytes.substr(at, 1);
            contents = bytes.substr(at + 3, big_endian(bytes, at + 1, 2) - 2);
            at += 3 + contents.size();
        } else if (format == ImageFormat::Png) {
            name = bytes.substr(at + 4, 4);
            contents = bytes.substr(at + 8, big_endian(bytes, at, 4));
            at += 12 + contents.size();
        } else if (format == ImageFormat::WebP) {
            name = bytes.substr(at, 4);
            contents = bytes.substr(at + 8, little_endian(bytes, at + 4));
            at += 8 + contents.size() + contents.size() % 2;
        } else {
            break;
        }
        if (fits(name, contents)) return contents;
    }
    return std::nullopt;
}

/// The result starts at the byte-order mark, and is empty if the file has no EXIF data.
std::string_view find_exif(std::string_view bytes) {
    constexpr std::string_view label = "Exif\0\0"sv;
    const std::string_view exif =
        find_part(bytes, [&](std::string_view name, std::string_view contents) {
            return name == "eXIf" || name == "EXIF" ||
                   (name == "\xE1" && contents.starts_with(label));
        }).value_or("");
    return exif.substr(exif.starts_with(label) ? label.size() : 0);
}

}  // namespace

int exif_orientation(std::string_view bytes) {
    constexpr std::size_t orientation_tag = 0x112;
    constexpr std::size_t short_type = 3;
    constexpr std::size_t entry_length = 12;
    const std::string_view exif = find_exif(bytes);
    const auto number = [&](std::size_t offset, std::size_t length) {
        return exif.starts_with("II") ? little_endian(exif, offset, length)
                                      : big_endian(exif, offset, length);
    };
    // The header says where the first directory is, which starts with its count of entries.
    const std::size_t directory = std::min(number(4, 4), exif.size());
    for (std::size_t index = 0; index < number(directory, 2); ++index) {
        const std::size_t entry = directory + 2 + index * entry_length;
        if (number(entry, 2) == orientation_tag && number(entry + 2, 2) == short_type)
            return static_cast<int>(number(entry + 8, 2));
    }
    return 1;
}

std::optional<std::string_view> unsupported_feature_of(std::string_view bytes) {
    const auto has_part = [&](std::string_view names) {
        return find_part(bytes, [&](std::string_view name, std::string_view /*contents*/) {
            return names.find(name) != std::string_view::npos;
        });
    };
    if (format_of(bytes) == ImageFormat::WebP && has_part("ANIM")) return "animation";
    if (format_of(bytes) == ImageFormat::Jpeg) {
        if (has_part("\xC9\xCA\xCB\xCD\xCE\xCF")) return "arithmetic coding";
        if (has_part("\xC3\xC5\xC6\xC7\xF7")) return "lossless or hierarchical coding";
        if (has_part("\xC0\xC1\xC2").value_or("").starts_with('\x0C')) return "12 bits a sample";
    }
    if (format_of(bytes) != ImageFormat::Bmp) return std::nullopt;
    const std::size_t header = little_endian(bytes, 14);
    if (header == 16 || header == 52 || header == 64) return "a rare kind of header";
    const std::size_t compression = header == 12 ? 0 : little_endian(bytes, 30);
    if (compression == 1 || compression == 2) return "run-length coding";
    if (compression >= 4 && compression <= 6) return "a rare kind of compression";
    if (const std::size_t depth = little_endian(bytes, 28) & 0xFFFF;
        header != 12 && (depth == 2 || depth == 64))
        return "a rare depth of colour";
    return std::nullopt;
}

std::optional<ImageFormat> format_of(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG")) return ImageFormat::Png;
    if (bytes.starts_with("\xFF\xD8\xFF")) return ImageFormat::Jpeg;
    if (bytes.starts_with("GIF87a") || bytes.starts_with("GIF89a")) return ImageFormat::Gif;
    if (bytes.starts_with("RIFF") && has_at(bytes, 8, "WEBP")) return ImageFormat::WebP;
    // A title can start with "BM" too, but has no zero byte.
    if (bytes.starts_with("BM") && bytes.substr(0, 18).find('\0') != std::string_view::npos)
        return ImageFormat::Bmp;
    return std::nullopt;
}

std::optional<std::string_view> unsupported_format_of(std::string_view bytes) {
    struct Signature {
        std::size_t offset;
        std::string_view magic;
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
    for (const auto& [offset, magic, name] : signatures) {
        if (has_at(bytes, offset, magic)) return name;
    }
    return markup_format_of(bytes);
}

}  // namespace parlour
