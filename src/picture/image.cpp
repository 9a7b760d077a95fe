#include "picture/image.hpp"

#include <stb_image.h>
#include <stb_image_write.h>
#include <webp/decode.h>

#include <memory>

#include "base/text.hpp"
#include "picture/formats.hpp"
#include "picture/orientation.hpp"

namespace parlour::picture {

namespace {

using Pixels = std::unique_ptr<std::uint8_t, void (*)(void*)>;

/// From the header alone. Zero if that cannot be read.
std::int64_t pixel_count(const std::uint8_t* data, std::size_t length, bool webp) {
    int width = 0;
    int height = 0;
    const bool read =
        webp ? WebPGetInfo(data, length, &width, &height) != 0
             : stbi_info_from_memory(data, static_cast<int>(length), &width, &height, nullptr) != 0;
    return read ? std::abs(std::int64_t{width} * height) : 0;
}

}  // namespace

Result<Image> decode_image(std::string_view bytes) {
    const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.data());
    const bool webp = format_of(bytes) == Format::WebP;
    if (const std::int64_t pixels = pixel_count(data, bytes.size(), webp);
        pixels > most_megapixels * 1'000'000) {
        return fail("The picture has {} pixels; the limit is {} megapixels. Scale it down first.",
                    group_digits(pixels), most_megapixels);
    }

    Image image;
    int channels = 0;
    const Pixels rgba =
        webp ? Pixels{WebPDecodeRGBA(data, bytes.size(), &image.width, &image.height), WebPFree}
             : Pixels{stbi_load_from_memory(data, static_cast<int>(bytes.size()), &image.width,
                                            &image.height, &channels, STBI_rgb_alpha),
                      stbi_image_free};
    if (!rgba || image.width == 0 || image.height == 0) {
        return fail(
            "The picture is damaged or cut short, or is a rare kind such as an animated WebP. Save "
            "it again as a PNG.");
    }
    image.pixels.resize(static_cast<std::size_t>(image.width) * image.height);
    const std::uint8_t* source = rgba.get();
    for (Rgb& pixel : image.pixels) {
        pixel = {source[0], source[1], source[2]};
        if (source[3] < 255) pixel = mix(white, pixel, static_cast<float>(source[3]) / 255);
        source += STBI_rgb_alpha;
    }
    return format_of(bytes) == Format::Jpeg ? turned_upright(std::move(image), bytes)
                                            : std::move(image);
}

std::string encode_png(const Image& image) {
    static_assert(sizeof(Rgb) == STBI_rgb);
    std::string png;
    const auto append = [](void* context, void* data, int size) {
        static_cast<std::string*>(context)->append(static_cast<const char*>(data), size);
    };
    stbi_write_png_to_func(append, &png, image.width, image.height, STBI_rgb, image.pixels.data(),
                           0);
    return png;
}

}  // namespace parlour::picture
