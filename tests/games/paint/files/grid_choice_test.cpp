#include "base/image_file.hpp"
#include "games/paint/files/board_image.hpp"
#include "support/boards.hpp"
#include "support/testing.hpp"

namespace parlour::testing::grid_choice_tests {
namespace {

/// Draws each cell `pitch` pixels wide, and lets `mark` say which of a cell's pixels are inked.
std::string chart_of(const paint::Board& board, int pitch, const auto& mark) {
    Image image{board.size().columns * pitch, board.size().rows * pitch};
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x)
            image.pixels.push_back(mark(x % pitch, y % pitch)
                                       ? rgb(0x333333)
                                       : board.pigment({y / pitch, x / pitch}).value());
    }
    return encode_png(image);
}

paint::Board random_art(Random& random, paint::Size size) {
    const std::array colours{white, rgb(0x208090), rgb(0xFFAD4F), rgb(0xD04090)};
    std::vector<paint::Pigment> cells(size.cells().size());
    std::ranges::generate(cells, [&] { return random.pick(colours); });
    return {size, cells};
}

TEST_CASE("a grid that was inferred or fitted is said, and one that was given is not") {
    Random random{71};
    const paint::Board art = random_art(random, {10, 6});
    const std::string enlarged = chart_of(art, 9, [](int, int) { return false; });
    for (const char* command : {"import", "solve", "set", "sheet"}) {
        CHECK_HAS(run_parlour({command, "-"}, enlarged).err, "enlarged grid of 10×6 cells");
        CHECK_FALSE(has(run_parlour({command, "-", "--grid", "5x3"}, enlarged).err, "grid"));
    }
    const std::string crossed = chart_of(art, 9, [](int x, int y) { return x == y || x + y == 8; });
    CHECK_HAS(run_parlour({"import", "-"}, crossed).err, "fitted to 8×12");
    for (const std::string& file :
         {encode_png(picture::cells_of(art)), exported(art, picture::Export::Png)})
        CHECK(run_parlour({"import", "-"}, file).err.empty());
}

TEST_CASE("under a chosen grid each cell takes its commonest colour, whatever is drawn on it") {
    Random random{72};
    const paint::Board art = random_art(random, {9, 7});
    const auto read = [](const std::string& png) {
        return run_parlour({"import", "-", "--grid", "9x7"}, png).out;
    };
    // A cross, a dot in the very middle, and a screen that evenly spread samples would all hit.
    CHECK(read(chart_of(art, 12, [](int x, int y) { return x == y || x + y == 11 || x == 0; })) ==
          picture::to_text_grid(art));
    CHECK(read(chart_of(art, 12, [](int x, int y) { return x / 4 == 1 && y / 4 == 1; })) ==
          picture::to_text_grid(art));
    CHECK(read(chart_of(art, 12, [](int x, int y) { return x % 2 == 1 && y % 2 == 1; })) ==
          picture::to_text_grid(art));
}

TEST_CASE("a symbol in the middle of a few cells does not colour them, in an inferred grid too") {
    Random random{74};
    const paint::Board art = random_art(random, {12, 10});
    int dots = 0;
    const std::string png = chart_of(art, 20, [&](int x, int y) {
        return x == 0 || y == 0 || (x == 10 && y == 10 && ++dots % 60 == 7);
    });
    const Ran ran = run_parlour({"import", "-"}, png);
    CHECK_HAS(ran.err, "enlarged grid of 12×10 cells");
    CHECK(ran.out == picture::to_text_grid(art));
    CHECK(run_parlour({"import", "-", "--grid", "12x10"}, png).out == ran.out);
}

TEST_CASE("a chosen grid brings back detail that was taken for grid lines") {
    const paint::Board tiles = own_board_of(
        "#208090 #FFAD4F #208090 #FFAD4F\n#FFAD4F #208090 #FFAD4F #208090\n#208090 #FFAD4F #208090 "
        "#FFAD4F");
    const std::string png = chart_of(tiles, 40, [](int x, int y) { return x < 8 || y < 8; });
    CHECK(own_board_of(png) == tiles);
    const paint::Board finer = own_board_of(png, {paint::Size{20, 15}});
    for (const paint::Cell cell : finer.size().cells()) {
        const bool mortar = cell.row % 5 == 0 || cell.column % 5 == 0;
        REQUIRE(finer.pigment(cell) ==
                (mortar ? rgb(0x333333) : tiles.pigment({cell.row / 5, cell.column / 5})));
    }
}

TEST_CASE("charts and sheets of sprites say how they were read" * needs_shared()) {
    const auto file = [](std::string_view name) {
        return shared(fmt::format("data/classwork/art-{}.png", name)).string();
    };
    for (const char* name : {"tile-enlarged", "chart-symbols", "chart-numbered", "on-checkerboard",
                             "smoothed", "sprite-sheet"})
        CHECK_HAS(run_parlour({"import", file(name)}).err, "add --grid");
    std::string cells = run_parlour({"import", file("true-cells")}).out;
    for (std::size_t dot = 0; (dot = cells.find('.')) != std::string::npos;)
        cells.replace(dot, 1, "#FFFFFF");
    CHECK(run_parlour({"import", file("chart-symbols"), "--grid", "16x16"}).out == cells);
    CHECK(own_board_of(contents(file("tile-enlarged")), {paint::Size{16, 16}}).palette().size() ==
          4);
}

}  // namespace
}  // namespace parlour::testing::grid_choice_tests
