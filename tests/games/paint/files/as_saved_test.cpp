#include <webp/encode.h>

#include <stb_image_write.h>

#include <cmath>
#include "base/image_file.hpp"
#include "base/text.hpp"
#include "games/paint/files/board_image.hpp"
#include "games/paint/files/picture.hpp"
#include "support/boards.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

using namespace std::string_literals;

void append_bytes(void* text, void* data, int size) {
    static_cast<std::string*>(text)->append(static_cast<const char*>(data), size);
}

struct Enlargement {
    double scale = 4;
    int line = 0;                              ///< Thickness.
    std::vector<std::pair<int, Rgb>> borders;  ///< From the inside out.
};

Image enlarged(const Image& art, const Enlargement& how) {
    Image image{static_cast<int>(art.width * how.scale) + how.line,
                static_cast<int>(art.height * how.scale) + how.line};
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const bool on_line =
                std::fmod(x, how.scale) < how.line || std::fmod(y, how.scale) < how.line;
            image.pixels.push_back(
                on_line
                    ? rgb(0x606060)
                    : art.at(std::min(art.width - 1, static_cast<int>((x + 0.5) / how.scale)),
                             std::min(art.height - 1, static_cast<int>((y + 0.5) / how.scale))));
        }
    }
    for (const auto& [width, colour] : how.borders) {
        Image framed{image.width + 2 * width, image.height + 2 * width};
        for (int y = -width; y < image.height + width; ++y) {
            for (int x = -width; x < image.width + width; ++x)
                framed.pixels.push_back(x < 0 || y < 0 || x >= image.width || y >= image.height
                                            ? colour
                                            : image.at(x, y));
        }
        image = framed;
    }
    return image;
}

TEST_CASE("pixel art in any colours reads back at its own size, however it was enlarged") {
    Random random{12};
    const std::array colours{white,         white,         black,        rgb(0x7FF5FF),
                             rgb(0x7BAE8F), rgb(0xFFAD4F), rgb(0xD04090)};
    const Rgb frame = rgb(0x302010);
    for (const paint::Size size : {paint::Size{16, 16}, {9, 11}, {32, 17}}) {
        Image art{size.columns, size.rows};
        while (art.pixels.size() < size.cells().size()) art.pixels.push_back(random.pick(colours));
        int index = 0;
        for (const Enlargement& how : std::vector<Enlargement>{{3},
                                                               {4},
                                                               {4.5},
                                                               {12.5},
                                                               {40},
                                                               {5, 1},
                                                               {20, 2},
                                                               {8, 0, {{13, white}}},
                                                               {8, 0, {{3, frame}}},
                                                               {14, 1, {{14, white}}},
                                                               {12, 1, {{5, frame}, {30, white}}},
                                                               {10, 0, {{7, white}, {4, frame}}}}) {
            CAPTURE(index++);
            CAPTURE(size.columns);
            CHECK((picture::source_of_image(enlarged(art, how)).image == art));
        }
        std::string jpeg;
        const Image large = enlarged(art, {16});
        stbi_write_jpg_to_func(append_bytes, &jpeg, large.width, large.height, 3,
                               large.pixels.data(), 85);
        CHECK(picture::read_board(jpeg).value().size() == size);
    }
}

TEST_CASE("a sprite keeps its blank edges inside a white margin") {
    Image sprite{16, 16, std::vector(256, white)};
    for (int step = 0; step < 11; ++step)
        sprite.pixels[(2 + step) * 16 + 3 + step] = sprite.pixels[7 * 16 + 3 + step] =
            rgb(0x208090);
    CHECK((picture::source_of_image(enlarged(sprite, {8, 0, {{13, white}}})).image == sprite));
}

TEST_CASE("a margin of whole cells around a lined board is no part of it") {
    Random random{13};
    const paint::Board board = random_board(random, {10, 7});
    CHECK(fitted(picture::source_of_image(
              enlarged(picture::cells_of(board), {20, 1, {{20, white}}}))) == board);
}

TEST_CASE("a gradient or a drawing is not taken for pixel art") {
    Image sky{300, 300};
    Image disc{300, 300};
    for (int y = 0; y < 300; ++y) {
        for (int x = 0; x < 300; ++x) {
            sky.pixels.push_back(
                mix(rgb(0x102060), rgb(0xFFC080), static_cast<float>(x + y) / 600));
            disc.pixels.push_back(std::hypot(x - 140, y - 160) < 90 ? rgb(0x008080) : white);
        }
    }
    CHECK_FALSE(
        (picture::source_of_image(sky).own_grid || picture::source_of_image(disc).own_grid));
}

TEST_CASE("near-black is never red, and dark red still is") {
    for (int hex = 0; hex < 0x1000; ++hex) {
        const auto level = [&](int shift) {
            return static_cast<std::uint8_t>((hex >> shift & 15) * 5);
        };
        REQUIRE(paint::nearest_paint({level(8), level(4), level(0)}) != paint::Paint::Red);
    }
    CHECK(paint::nearest_paint(rgb(0x800000)) == paint::Paint::Red);
}

TEST_CASE("white artwork on a transparent ground shows") {
    const std::array<std::uint8_t, 12> pixels{0, 0, 0, 0, 255, 255, 255, 255, 255, 255, 255, 0};
    std::string png;
    stbi_write_png_to_func(append_bytes, &png, 3, 1, 4, pixels.data(), 0);
    const Ran ran = run_parlour({"import", "-", "--palette", "classic"}, png);
    CHECK(ran.out == "BWB\n");
    CHECK_HAS(ran.err, "transparent ground");
}

TEST_CASE("EXIF orientation applies in PNG and WebP, and after a JPEG's comment") {
    // One entry: the picture is to be turned a quarter clockwise.
    const std::string exif = "MM\0*\0\0\0\x08\0\1\x01\x12\0\3\0\0\0\1\0\6\0\0\0\0\0\0"s;
    const Image wide = picture::cells_of(board_of("RRB"));
    std::string png = encode_png(wide);
    png.insert(png.size() - 12, "\0\0\0\x1A"s + "eXIf" + exif + "\0\0\0\0"s);

    std::uint8_t* encoded = nullptr;
    const std::size_t length = WebPEncodeLosslessRGB(&wide.pixels[0].red, 3, 1, 9, &encoded);
    std::string webp =
        std::string{reinterpret_cast<const char*>(encoded), length} + "EXIF\x1A\0\0\0"s + exif;
    WebPFree(encoded);
    webp.insert(12, "VP8X\x0A\0\0\0\x08\0\0\0\2\0\0\0\0\0"s);
    webp[4] = static_cast<char>(webp.size() - 8);
    for (const std::string& file : {png, webp})
        CHECK(picture::read_board(file) == board_of("R\nR\nB"));

    std::string jpeg;
    stbi_write_jpg_to_func(append_bytes, &jpeg, 3, 1, 3, wide.pixels.data(), 100);
    jpeg.insert(2, "\xFF\xFE\0\4hi\xFF\xE1\0\x22"s + "Exif\0\0"s + exif);
    CHECK(picture::read_board(jpeg) == board_of("R\nR\nB"));
}

TEST_CASE("a sound picture that cannot be decoded is unsupported, and not damaged") {
    const Image image = picture::cells_of(board_of("RRB"));
    std::string jpeg;
    std::string bmp;
    stbi_write_jpg_to_func(append_bytes, &jpeg, 3, 1, 3, image.pixels.data(), 90);
    stbi_write_bmp_to_func(append_bytes, &bmp, 3, 1, 3, image.pixels.data());
    jpeg[jpeg.find("\xFF\xC0") + 1] = '\xC9';
    bmp[30] = 1;
    CHECK_HAS(error_of(picture::read_board(jpeg)), "unsupported: it uses arithmetic coding");
    CHECK_HAS(error_of(picture::read_board(bmp)), "unsupported: it uses run-length coding");
}

}  // namespace
}  // namespace parlour::testing
