#include "base/host_codecs.hpp"

#include <iconv.h>
#include <libexif/exif-data.h>
#include <unicode/bytestream.h>
#include <unicode/coll.h>
#include <unicode/errorcode.h>
#include <unicode/normalizer2.h>
#include <webp/decode.h>

#include <array>
#include <cerrno>
#include <memory>
#include <stdexcept>
#include "base/image_formats.hpp"

namespace parlour {
namespace {

/// Returns the EXIF orientation, from 1 (upright) to 8, or 1 if the file has none.
int exif_orientation(std::string_view bytes) {
    // libexif reads only JPEG files, and not all of those, but it also accepts raw EXIF data.
    const std::string data = std::string{"Exif\0\0", 6}.append(find_exif(bytes));
    const std::unique_ptr<ExifData, decltype(&exif_data_unref)> exif{
        exif_data_new_from_data(reinterpret_cast<const unsigned char*>(data.data()),
                                static_cast<unsigned int>(data.size())),
        exif_data_unref};
    const ExifEntry* entry =
        exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    if (!entry || entry->format != EXIF_FORMAT_SHORT || entry->size < 2) return 1;
    return exif_get_short(entry->data, exif_data_get_byte_order(exif.get()));
}

}  // namespace

bool measure_webp(std::string_view bytes, Image& image) {
    return WebPGetInfo(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size(),
                       &image.width, &image.height) != 0;
}

Pixels decode_webp(std::string_view bytes, Image& image) {
    return {WebPDecodeRGBA(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size(),
                           &image.width, &image.height),
            WebPFree};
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

std::optional<std::string> convert_to_utf8(std::string_view bytes, const std::string& encoding) {
    iconv_t opened = iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(opened) == -1) return std::nullopt;
    const std::unique_ptr<void, decltype(&iconv_close)> converter{opened, iconv_close};

    std::string text;
    text.reserve(bytes.size());
    char* in = const_cast<char*>(bytes.data());  // iconv only reads through it.
    for (std::size_t in_left = bytes.size(); in_left > 0;) {
        std::array<char, 4096> block{};
        char* out = block.data();
        std::size_t out_left = block.size();
        errno = 0;
        iconv(converter.get(), &in, &in_left, &out, &out_left);
        const int error = errno;
        text.append(block.data(), out);
        if (error == EINVAL) break;
        if (error == EILSEQ) {
            text += "\uFFFD";
            ++in;
            --in_left;
        }
    }
    return text;
}

std::string compose_accents(const std::string& text) {
    icu::ErrorCode status;
    std::string composed;
    icu::StringByteSink sink{&composed};
    if (const icu::Normalizer2* form = icu::Normalizer2::getNFCInstance(status))
        form->normalizeUTF8(0, text, sink, nullptr, status);
    if (status.isFailure()) throw std::runtime_error(status.errorName());
    return composed;
}

std::function<bool(const std::string&, const std::string&)> alphabetical_order() {
    icu::ErrorCode status;
    const std::shared_ptr<icu::Collator> collator{
        icu::Collator::createInstance("en@colNumeric=yes", status)};
    if (status.isFailure()) throw std::runtime_error(status.errorName());
    return [collator](const std::string& one, const std::string& other) {
        icu::ErrorCode ignored;
        return collator->compareUTF8(one, other, ignored) == UCOL_LESS;
    };
}

}  // namespace parlour
