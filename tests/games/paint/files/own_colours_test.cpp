#include <set>

#include "base/image_file.hpp"
#include "base/perception.hpp"
#include "engine/code.hpp"
#include "games/paint/files/board_image.hpp"
#include "games/paint/files/reduce.hpp"
#include "games/paint/rules/rules.hpp"
#include "support/boards.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

using paint::Board;
using paint::Pigment;
using picture::Colours;

/// Each pixel that many times as wide and tall, in a margin of the first pixel's colour.
Image blown_up(const Image& art, int pitch, int margin = 0) {
    Image large{art.width * pitch + 2 * margin, art.height * pitch + 2 * margin, {}, art.clear};
    for (int y = -margin; y < large.height - margin; ++y) {
        for (int x = -margin; x < large.width - margin; ++x) {
            const bool inside = x >= 0 && y >= 0 && x < art.width * pitch && y < art.height * pitch;
            large.pixels.push_back(inside ? art.at(x / pitch, y / pitch) : art.at(0, 0));
        }
    }
    return large;
}

Colours usual_for(std::string_view bytes) {
    return picture::read_both_ways(bytes).value().default_colours;
}

TEST_CASE("sprites keep every colour and their transparency, at any enlargement" * needs_shared()) {
    for (const std::string name :
         {"fish", "octopus", "onigiri", "scroll-fire", "sushi", "jar", "heart"}) {
        CAPTURE(name);
        const std::string png = contents(shared("data/sprites/" + name + ".png"));
        const Image on_white = decode_image(png, white).value();
        const Image on_black = decode_image(png, black).value();
        const Board board = own_board_of(png);
        REQUIRE(board.size() == paint::Size{on_white.width, on_white.height});
        for (const auto [row, column] : board.size().cells()) {
            const Rgb colour = on_white.at(column, row);
            REQUIRE(board.pigment({row, column}) ==
                    (colour == on_black.at(column, row) ? colour : Pigment{}));
        }
        CHECK(own_board_of(encode_png(blown_up(picture::cells_of(board), 9))) == board);
        CHECK(usual_for(png) == Colours::Own);
    }
    const Board fish = own_board_of(contents(shared("data/sprites/fish.png")));
    CHECK(own_board_of(encode_png(blown_up(picture::cells_of(fish), 8, 13))) == fish);
}

/// Its paints are classic, a level away from that, the grey of the lines, or anything.
Board random_own_board(Random& random) {
    std::vector<Pigment> colours{random.between(0, 1) == 0 ? white : Pigment{}};
    const int strangest = random.between(0, 3);
    for (int left = random.between(0, random.between(1, paint::most_paints - 1)); left > 0;
         --left) {
        Rgb colour = random.pick(paint::classic_paints).colour;
        switch (random.between(0, strangest)) {
            case 0: break;
            case 1: colour.green ^= 1; break;
            case 2: colour = rgb(0x8C8C8C + random.between(0, 1) * 0x010101); break;
            default: colour = rgb(random.between(0, 0xFFFFFF));
        }
        colours.emplace_back(colour);
    }
    const int longest = random.between(0, 9) == 0 ? 32 : 5;
    const paint::Size size{random.between(1, longest), random.between(1, longest)};
    std::vector<Pigment> cells(size.cells().size());
    std::ranges::generate(cells, [&] { return random.pick(colours); });
    return {size, cells};
}

TEST_CASE("any export reopens as the same puzzle, with no palette asked for") {
    Random random{41};
    for (int round = 0; round < 200; ++round) {
        const Board board = round % 5 == 0
                                ? random_board(random, {random.between(1, 7), random.between(1, 7)},
                                               random.between(1, 7))
                                : random_own_board(random);
        CAPTURE(picture::to_text_grid(board));
        for (const picture::Export format : {picture::Export::Png, picture::Export::Text}) {
            const std::string file = exported(board, format);
            const picture::Source source = picture::read_as_it_suits(file).value();
            CHECK(fitted(source) == board);
            CHECK((source.note.empty() && !describe_grid(source)));
            const picture::Readings readings = picture::read_both_ways(file).value();
            CHECK(fitted(readings.in(readings.default_colours)) == board);
        }
        CHECK(decode<paint::Rules>(code_of(board)).value().target == board);
    }
}

TEST_CASE("the ground is transparency if there is any, and white paint then stays apart from it") {
    const paint::Palette clear = own_board_of("#FFFFFF . #000000").palette();
    CHECK(clear.size() == 3);
    CHECK(clear[clear.ground()] == Pigment{});
    const paint::Palette solid = own_board_of("#102030 #000000").palette();
    CHECK(solid.size() == 3);
    CHECK(solid[solid.ground()] == white);
    CHECK(board_of("#D12020 . B") == board_of("RWB"));
    // A margin that a fit adds is ground.
    CHECK(picture::to_text_grid(own_board_of("#102030 .", {paint::Size{2, 3}})) ==
          ". .\n#102030 .\n. .\n");
}

TEST_CASE("a photo is reduced to colours that it has, as many as asked, and none too close" *
          needs_shared()) {
    const std::string jpeg = contents(shared("data/exif/Portrait_1.jpg"));
    const picture::Source source = read_source(jpeg, Colours::Own).value();
    const std::set<Rgb> had{source.image.pixels.begin(), source.image.pixels.end()};
    CHECK(fitted(source, {paint::Size{16, 24}}).palette().size() <= 8);
    for (const int paints : {2, 3, 6, 12, 16}) {
        const paint::Palette palette =
            fitted(source, {.grid = paint::Size{16, 24}, .paints = paints}).palette();
        // It is nearly grey, and has no room for many.
        CHECK(Range{std::min(paints, 8), paints}.contains(palette.size()));
        for (const Pigment one : palette.pigments()) {
            CHECK((one == white || had.contains(one.value())));
            for (const Pigment two : palette.pigments())
                CHECK((one == two || delta_e(*one, *two) >= 6));
        }
    }
}

TEST_CASE("two blacks that compression made are one paint") {
    const std::vector<Pigment> cells{rgb(0x050102), rgb(0x050102), rgb(0x080010)};
    CHECK(picture::reduced(cells, paint::most_paints) == std::vector<Pigment>(3, rgb(0x050102)));
}

TEST_CASE("reducing merges the closest colours first, and spares a small bold detail") {
    std::vector<Pigment> cells(60, rgb(0xE08030));
    cells.insert(cells.end(), 30, rgb(0xD07028));
    cells.insert(cells.end(), {black, black, std::nullopt});
    const std::vector<Pigment> fewer = picture::reduced(cells, 3);
    CHECK(std::set(fewer.begin(), fewer.end()) ==
          std::set<Pigment>{std::nullopt, black, rgb(0xE08030)});
}

TEST_CASE("the window's usual reading is the classic one only for a picture in those colours") {
    CHECK(usual_for("RB\nWY") == Colours::Classic);
    CHECK(usual_for("#D22121,.\n#515DD8,.") == Colours::Classic);
    CHECK(usual_for("#D22121 .\r\n#515dd8 .\r\n") == Colours::Own);
    CHECK(usual_for(exported(board_of("RB\nWY"), picture::Export::Png)) == Colours::Classic);
    CHECK(usual_for("#FF0000 #0000FF") == Colours::Own);
    CHECK(usual_for("R W .") == Colours::Own);
    CHECK(usual_for("#D12020 #D22121") == Colours::Own);
}

}  // namespace
}  // namespace parlour::testing
