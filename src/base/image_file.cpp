#include "base/image_file.hpp"

#include <stb_image.h>
#include <stb_image_write.h>
#include <webp/decode.h>

#include <cerrno>
#include <memory>

#include "base/image_formats.hpp"
#include "base/text.hpp"

namespace parlour {

namespace {

/// The pointer is null if decoding failed.
using Pixels = std::unique_ptr<std::uint8_t, void (*)(void*)>;

const std::uint8_t* data_of(std::string_view bytes) {
    return reinterpret_cast<const std::uint8_t*>(bytes.data());
}

/// Reads only the header. Returns zero if the header cannot be read.
std::uint64_t pixel_count(std::string_view bytes) {
    if (format_of(bytes) == ImageFormat::Png && bytes.size() >= 24 &&
        bytes.substr(12, 4) == "IHDR") {
        // stb will not even tell the size of a very large PNG.
        const auto number_at = [&](std::size_t offset) {
            std::uint64_t number = 0;
            for (const char byte : bytes.substr(offset, 4))
                number = number << 8 | static_cast<unsigned char>(byte);
            return number;
        };
        return number_at(16) * number_at(20);
    }
    Image size;
    const bool read =
        format_of(bytes) == ImageFormat::WebP
            ? WebPGetInfo(data_of(bytes), bytes.size(), &size.width, &size.height) != 0
            : stbi_info_from_memory(data_of(bytes), static_cast<int>(bytes.size()), &size.width,
                                    &size.height, nullptr) != 0;
    return read ? std::abs(std::int64_t{size.width} * size.height) : 0;
}

Pixels decode_webp(std::string_view bytes, Image& image) {
    return {WebPDecodeRGBA(data_of(bytes), bytes.size(), &image.width, &image.height), WebPFree};
}

/// Past the end of a file stb reads zeros and carries on, so this function detects a truncated file
/// by watching for such a read.
Pixels decode_with_stb(std::string_view bytes, Image& image, int wanted_channels) {
    struct Stream {
        std::string_view rest;
        bool ran_out = false;
    } stream{bytes};
    const stbi_io_callbacks callbacks{
        .read =
            [](void* user, char* data, int size) {
                Stream& from = *static_cast<Stream*>(user);
                from.ran_out |= from.rest.empty() && size > 0;
                const std::size_t copied = from.rest.copy(data, size);
                from.rest.remove_prefix(copied);
                return static_cast<int>(copied);
            },
        .skip =
            [](void* user, int count) {
                std::string_view& rest = static_cast<Stream*>(user)->rest;
                rest.remove_prefix(std::min<std::size_t>(count, rest.size()));
            },
        .eof = [](void* user) { return static_cast<Stream*>(user)->rest.empty() ? 1 : 0; }};
    int channels = 0;
    Pixels rgba{stbi_load_from_callbacks(&callbacks, &stream, &image.width, &image.height,
                                         &channels, wanted_channels),
                stbi_image_free};
    if (stream.ran_out) rgba.reset();
    return rgba;
}

Image turned_upright(Image image, std::string_view bytes) {
    const int orientation = exif_orientation(bytes);
    if (orientation < 2 || orientation > 8) return image;
    const bool sideways = orientation >= 5;
    const bool mirror_x =
        orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
    const bool mirror_y =
        orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;

    Image upright{sideways ? image.height : image.width,
                  sideways ? image.width : image.height,
                  {},
                  image.clear};
    upright.pixels.reserve(image.pixels.size());
    for (int y = 0; y < upright.height; ++y) {
        for (int x = 0; x < upright.width; ++x) {
            const int stored_x = sideways ? y : x;
            const int stored_y = sideways ? x : y;
            upright.pixels.push_back(image.at(mirror_x ? image.width - 1 - stored_x : stored_x,
                                              mirror_y ? image.height - 1 - stored_y : stored_y));
        }
    }
    return upright;
}

}  // namespace

Result<void> check_pixel_count(std::string_view start) {
    const std::uint64_t pixels = pixel_count(start);
    if (pixels <= most_megapixels * 1'000'000) return {};
    return fail("The picture has {} pixels; the limit is {} megapixels. Scale it down first.",
                group_digits(std::to_string(pixels)), most_megapixels);
}

Result<Image> decode_image(std::string_view bytes, std::optional<Rgb> ground) {
    if (const Result<void> size = check_pixel_count(bytes); !size) return fail(size.error());
    // A JPEG has no transparency, and a photo is large enough for its fourth channel to matter.
    const int channels = format_of(bytes) == ImageFormat::Jpeg ? STBI_rgb : STBI_rgb_alpha;
    Image image;
    errno = 0;  // Neither decoder reliably reports running out of memory.
    Pixels rgba = format_of(bytes) == ImageFormat::WebP ? decode_webp(bytes, image)
                                                        : decode_with_stb(bytes, image, channels);
    if (!rgba || image.width == 0 || image.height == 0) {
        if (errno == ENOMEM) throw std::bad_alloc{};
        if (const auto feature = unsupported_feature_of(bytes))
            return fail("This kind of picture is unsupported: it uses {}. Save it again as a PNG.",
                        *feature);
        return fail("The picture is damaged or cut short. Save it again as a PNG.");
    }
    image.pixels.resize(static_cast<std::size_t>(image.width) * image.height);
    std::vector<bool> transparent(ground ? 0 : image.pixels.size());
    for (std::size_t index = 0; index < image.pixels.size(); ++index) {
        const std::uint8_t* source = rgba.get() + index * channels;
        Rgb& pixel = image.pixels[index];
        pixel = {source[0], source[1], source[2]};
        if (channels == STBI_rgb || source[3] == 255) continue;
        pixel = mix(ground.value_or(white), pixel, static_cast<float>(source[3]) / 255);
        if (!ground) transparent[index] = source[3] < 128;
    }
    rgba.reset();
    make_transparent(image, transparent);
    return turned_upright(std::move(image), bytes);
}

std::string encode_png(const Image& image) {
    std::vector<std::uint8_t> levels;
    for (const Rgb pixel : image.pixels) {
        // A program that ignores transparency then shows white.
        const Rgb shown = pixel == image.clear ? white : pixel;
        levels.insert(levels.end(), {shown.red, shown.green, shown.blue});
        if (image.clear) levels.push_back(pixel == image.clear ? 0 : 255);
    }
    std::string png;
    const auto append = [](void* context, void* data, int size) {
        static_cast<std::string*>(context)->append(static_cast<const char*>(data), size);
    };
    stbi_write_png_to_func(append, &png, image.width, image.height,
                           image.clear ? STBI_rgb_alpha : STBI_rgb, levels.data(), 0);
    return png;
}

}  // namespace parlour
