

#include "picture/picture.hpp"
#include "picture/board_image.hpp"
#include "support/boards.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

using namespace picture;
using paint::Board;

Image without_lines(const Board& board, int pitch) {
    Image image{board.size().columns * pitch, board.size().rows * pitch};
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x)
            image.pixels.push_back(info_of(board[{y / pitch, x / pitch}]).colour);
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

TEST_CASE("a board with no grid lines is recognised by its cells") {
    Random random{4};
    for (const paint::Size size : {paint::Size{8, 12}, {5, 5}, {16, 10}, {32, 32}}) {
        const Board board = random_board(random, size);
        CHECK(board_from_image(without_lines(board, 20)).value() == board);
    }
}

TEST_CASE("what is not a picture of a board is refused with the reason") {
    const std::string png = encode_png(image_of(Board{{4, 4}}));
    CHECK_HAS(error_of(read_board("")), "empty");
    CHECK_HAS(error_of(read_board(png.substr(0, png.size() / 2))), "cut short");
    CHECK_HAS(error_of(read_board("\x7F"
                                  "ELF\x02\x01")),
              "not a PNG");
    CHECK_HAS(error_of(board_from_image({100, 100, std::vector(10'000, rgb(0x406040))})),
              "not a grid");

    std::string huge = png;
    huge.replace(16, 8, std::string{"\0\0\x30\0\0\0\x30\0", 8});  // The header's width and height.
    CHECK_HAS(error_of(read_board(huge)), "128 megapixels");
}

TEST_CASE("the program's own stb_image is the one that is called") {
    // The system's copy has a PPM decoder; ours must not.
    CHECK_FALSE(decode_image("P6 1 1 255\nabc").has_value());
}

}  // namespace
}  // namespace parlour::testing
