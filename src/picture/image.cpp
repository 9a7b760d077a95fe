#include "picture/image.hpp"

#include <stb_image.h>
#include <stb_image_write.h>

#include <memory>

namespace parlour::picture {

bool is_image(std::string_view bytes) {
    return bytes.starts_with("\x89PNG") || bytes.starts_with("\xFF\xD8\xFF") ||
           bytes.starts_with("GIF87a") || bytes.starts_with("GIF89a") ||
           // A title can start with "BM" too, but has no zero byte.
           (bytes.starts_with("BM") && bytes.substr(0, 18).find('\0') != std::string_view::npos);
}

Result<Image> decode_image(std::string_view bytes) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto length = static_cast<int>(bytes.size());
    Image image;
    int channels = 0;
    if (stbi_info_from_memory(data, length, &image.width, &image.height, &channels) != 0 &&
        std::abs(std::int64_t{image.width} * image.height) > most_megapixels * 1'000'000) {
        return fail("The picture is {}×{} pixels; the limit is {} megapixels. Scale it down first.",
                    image.width, std::abs(image.height), most_megapixels);
    }

    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> rgba{
        stbi_load_from_memory(data, length, &image.width, &image.height, &channels, STBI_rgb_alpha),
        stbi_image_free};
    if (!rgba || image.width == 0 || image.height == 0) {
        return fail("The picture is damaged or cut short. Save it again as a PNG.");
    }
    image.pixels.resize(static_cast<std::size_t>(image.width) * image.height);
    const stbi_uc* source = rgba.get();
    for (Rgb& pixel : image.pixels) {
        pixel = {source[0], source[1], source[2]};
        if (source[3] < 255) pixel = mix(white, pixel, static_cast<float>(source[3]) / 255);
        source += STBI_rgb_alpha;
    }
    return image;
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
