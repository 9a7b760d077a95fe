#include <stb_image_write.h>
#include <webp/encode.h>

#include <sstream>

#include "games/paint/files/board_image.hpp"
#include "games/paint/files/picture.hpp"
#include "games/paint/rules/rules.hpp"
#include "os/files.hpp"
#include "support/boards.hpp"
#include "support/testing.hpp"

namespace parlour::testing::picture_tests {
namespace {

using namespace picture;
using paint::Board;

Board board_from_image(const Image& image, const FitOptions& options = {}) {
    return fitted(source_of_image(image), options);
}

Image without_lines(const Board& board, int pitch) {
    Image image{board.size().columns * pitch, board.size().rows * pitch};
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x)
            image.pixels.push_back(board.pigment({y / pitch, x / pitch}).value());
    }
    return image;
}

TEST_CASE("the handout's pictures give the listed cells" * needs_shared()) {
    for (const std::string name : {"target0", "target2", "target3"}) {
        const Board board =
            read_board(contents(shared("data/handout-targets/" + name + ".png"))).value();
        CHECK(to_text_grid(board) == contents(shared("data/handout-targets/" + name + ".txt")));
    }
}

TEST_CASE("boards of any size read back from PNG and text") {
    Random random{2};
    for (const paint::Size size :
         {paint::Size{1, 1}, {2, 2}, {3, 1}, {1, 5}, {6, 4}, {8, 12}, {32, 5}, {32, 32}}) {
        for (const int paints : {1, 2, 7}) {
            const Board board = random_board(random, size, paints);
            CHECK(read_board(encode_png(image_of(board))).value() == board);
            CHECK(read_board(encode_png(without_lines(board, 1))).value() == board);
            CHECK(read_board(to_text_grid(board)).value() == board);
        }
    }
}

TEST_CASE("an export of every size from 2x2 to 32x32 imports back identically") {
    Random random{3};
    // Every width and height is here, in a square, a strip and a random shape.
    for (int side = 2; side <= 32; ++side) {
        for (const paint::Size size :
             {paint::Size{side, side}, {side, 2}, {random.between(2, 32), side}}) {
            const Board board = random_board(random, size, side % 7 + 1);
            for (const Export format : {Export::Png, Export::Text})
                CHECK(read_board(exported(board, format)).value() == board);
        }
    }
}

TEST_CASE("a board with no grid lines is recognised by its cells") {
    Random random{4};
    for (const paint::Size size : {paint::Size{8, 12}, {5, 5}, {16, 10}, {32, 32}}) {
        const Board board = random_board(random, size);
        CHECK(board_from_image(without_lines(board, 20)) == board);
    }
}

/// Each pixel is the average of the part of the image that it covers.
Image rescaled(const Image& image, int per_cent) {
    Image scaled{image.width * per_cent / 100, image.height * per_cent / 100};
    for (int y = 0; y < scaled.height; ++y) {
        for (int x = 0; x < scaled.width; ++x) {
            Rgb average;
            for (int sample = 0; sample < 16; ++sample) {
                const Rgb source =
                    image.at((4 * x + sample % 4) * image.width / (4 * scaled.width),
                             (4 * y + sample / 4) * image.height / (4 * scaled.height));
                average = mix(average, source, 1 / static_cast<float>(sample + 1));
            }
            scaled.pixels.push_back(average);
        }
    }
    return scaled;
}

Image through_jpeg(const Image& image) {
    std::string jpeg;
    const auto append = [](void* context, void* data, int size) {
        static_cast<std::string*>(context)->append(static_cast<const char*>(data), size);
    };
    stbi_write_jpg_to_func(append, &jpeg, image.width, image.height, 3, image.pixels.data(), 70);
    return decode_image(jpeg).value();
}

TEST_CASE("a picture of a board reads back exactly after rescaling or JPEG") {
    Random random{5};
    // In the last two, only the grid lines show how many cells there are.
    for (const Board& board :
         {random_board(random, {8, 12}), random_board(random, {13, 6}, 3),
          plain_board({6, 9}, paint::Paint::Orange), plain_board({7, 7}, paint::Paint::Red)}) {
        const Image image = image_of(board);
        for (const Image& spoilt : {rescaled(image, 55), rescaled(image, 137), through_jpeg(image),
                                    through_jpeg(rescaled(image, 80))})
            CHECK(recognise_board(spoilt) == board);
    }
}

TEST_CASE("a coarse grid does not step over fine detail") {
    Board board{{16, 16}};
    board[{7, 7}] = paint::Paint::Red;
    CHECK(recognise_board(without_lines(board, 20)) == board);
}

TEST_CASE("any other picture is fitted or cropped, without distortion") {
    Image wide = without_lines(board_of("RGGB\nRGGB"), 50);
    for (Rgb& pixel : wide.pixels) pixel = mix(pixel, black, 0.3F);
    CHECK_FALSE(recognise_board(wide).has_value());
    CHECK(board_from_image(wide).size() == paint::handout_size);
    CHECK(board_from_image(wide, {paint::Size{4, 4}}) == board_of("WWWW\nRGGB\nRGGB\nWWWW"));
    CHECK(board_from_image(wide, {paint::Size{2, 2}, Framing::Crop}) == board_of("GG\nGG"));
    CHECK(board_from_image(wide, {paint::Size{2, 2}, Framing::Crop, 0}) == board_of("RG\nRG"));
    CHECK(board_from_image(wide, {paint::Size{2, 2}, Framing::Crop, 1}) == board_of("GB\nGB"));
    CHECK(run_parlour({"import", "-", "--grid", "4x2"}, "RB\n").out == "RRBB\nRRBB\n");
    CHECK_HAS(run_parlour({"import", "-", "--grid", "33x2"}, "RB\n").err, "from 1 to 32");
}

TEST_CASE("a photo's greys and shadows go by lightness, and its colours by hue") {
    Image photo{2500, 500};
    const std::array bands{rgb(0x2C251E), rgb(0x707070), rgb(0xB0B0B0), rgb(0x286034),
                           rgb(0x902020)};
    for (int pixel = 0; pixel < photo.width * photo.height; ++pixel)
        photo.pixels.push_back(bands.at(pixel % photo.width / 500));
    CHECK(board_from_image(photo, {paint::Size{5, 1}}) == board_of("BBWGR"));
}

TEST_CASE("a picture that is cut short is refused, in every format") {
    Random random{6};
    const Image image = without_lines(random_board(random, {8, 8}), 8);
    const auto append = [](void* context, void* data, int size) {
        static_cast<std::string*>(context)->append(static_cast<const char*>(data), size);
    };
    std::string jpeg;
    std::string bmp;
    stbi_write_jpg_to_func(append, &jpeg, image.width, image.height, 3, image.pixels.data(), 90);
    stbi_write_bmp_to_func(append, &bmp, image.width, image.height, 3, image.pixels.data());
    using namespace std::string_literals;
    // Two by two pixels: red and blue, over blue and red.
    const std::string gif =
        "GIF89a\2\0\2\0\x80\0\0\xFF\0\0\0\0\xFF,\0\0\0\0\2\0\2\0\0\2\3\x44\2\5\0;"s;
    for (const std::string& file : {encode_png(image), jpeg, bmp, gif}) {
        CAPTURE(file.substr(0, 2));
        CHECK(read_board(file).has_value());
        CHECK_HAS(error_of(read_board(file.substr(0, file.size() * 9 / 10))), "cut short");
    }
}

TEST_CASE("a long file is refused from its start, and the rest is never read") {
    const std::size_t length = 20'000'000;
    std::string huge = encode_png(image_of(Board{{4, 4}}));
    huge.replace(16, 8, std::string{"\0\1\0\0\0\1\0\0", 8});
    for (const auto& [start, reason] :
         {std::pair{huge, "4,294,967,296 pixels; the limit is 128"}, {"A film", "not a PNG"}}) {
        std::istringstream file{start + std::string(length, 'x')};
        CHECK_HAS(error_of(os::read_all(file, check_start)), reason);
        CHECK(file.peek() == 'x');
    }
}

TEST_CASE("WebP is read, with its transparency on white") {
    const std::array<std::uint8_t, 8> pixels{0xD1, 0x20, 0x20, 255, 0, 0, 0, 0};
    std::uint8_t* webp = nullptr;
    const std::size_t length = WebPEncodeLosslessRGBA(pixels.data(), 2, 1, 8, &webp);
    CHECK(read_board({reinterpret_cast<const char*>(webp), length}).value() == board_of("RW"));
    WebPFree(webp);
}

TEST_CASE("all 161 PngSuite files load" * needs_shared()) {
    int loaded = 0;
    for (const auto& file : std::filesystem::directory_iterator{shared("data/pngsuite")}) {
        if (file.path().extension() == ".png" && read_board(contents(file))) ++loaded;
    }
    CHECK(loaded == 161);
}

TEST_CASE("the eight EXIF photos come out upright" * needs_shared()) {
    const auto read = [](int number) {
        return read_board(contents(shared(fmt::format("data/exif/Portrait_{}.jpg", number))))
            .value();
    };
    const Board upright = read(1);
    // Each photo has its own number printed in the middle.
    for (int number = 2; number <= 8; ++number)
        CHECK(differences(read(number), upright).size() <= 5);
}

TEST_CASE("what cannot be read is refused with the reason") {
    const std::string png = encode_png(image_of(Board{{4, 4}}));
    CHECK_HAS(error_of(read_board("")), "empty");
    CHECK_HAS(error_of(read_board(png.substr(0, png.size() / 2))), "cut short");
    CHECK_HAS(error_of(read_board("\x7F"
                                  "ELF\x02\x01")),
              "not a PNG");
    CHECK_HAS(error_of(read_board(std::string{"\0\0\0\x18"
                                              "ftypheic",
                                              12})),
              "cannot read HEIC files. Convert it to PNG or JPEG");

    std::string huge = png;
    huge.replace(16, 8, std::string{"\0\0\x30\0\0\0\x30\0", 8});  // The header's width and height.
    CHECK_HAS(error_of(read_board(huge)), "128 megapixels");
}

TEST_CASE("the program's own stb_image is the one that is called") {
    // The system's copy has a PPM decoder; ours must not.
    CHECK_FALSE(decode_image("P6 1 1 255\nabc").has_value());
}

}  // namespace
}  // namespace parlour::testing::picture_tests
