#include <cmath>

#include "base/colour_names.hpp"
#include "base/perception.hpp"
#include "support/testing.hpp"

namespace parlour::testing {
namespace {

TEST_CASE("CIEDE2000 matches the 34 published pairs to four decimals" * needs_shared()) {
    const auto pairs = table(shared("data/colour/ciede2000.tsv"));
    REQUIRE(pairs.size() == 34);
    for (const auto& row : pairs) {
        const Lab one{std::stod(row[0]), std::stod(row[1]), std::stod(row[2])};
        const Lab two{std::stod(row[3]), std::stod(row[4]), std::stod(row[5])};
        CHECK(fmt::format("{:.4f}", delta_e(one, two)) == row[6]);
        CHECK(fmt::format("{:.4f}", delta_e(two, one)) == row[6]);
    }
}

TEST_CASE("sRGB converts to CIELAB under D65") {
    const Lab red = to_lab(rgb(0xFF0000));
    CHECK(fmt::format("{:.2f} {:.2f} {:.2f}", red.lightness, red.a, red.b) == "53.24 80.09 67.20");
    CHECK(delta_e(black, white) == doctest::Approx(100));
    CHECK(delta_e(rgb(0x336699), rgb(0x336699)) == 0);
    CHECK(contrast(black, white) == doctest::Approx(21));
}

TEST_CASE("colours are read in every spelling of CSS Color 4, unless they are translucent") {
    for (const char* text :
         {"rgb(255 102 0)", "RGBA(255, 102, 0, 1)", "rgb(100% 40% 0% / 100%)",
          "rgb(2.55e2 102.0 none/1.0);", "hsl(24, 100%, 50%)", "hsla(-336deg 100 50 / 1)",
          "hsl(0.066667turn 100% 50%)", "hsl(0.41888rad 100% 50%)", "hsl(26.667grad 100% 50%)",
          "#FF6600FF", "#f60f", "0xFF6600"})
        CHECK_MESSAGE(parse_colour(text) == rgb(0xFF6600), std::string{text});
    CHECK(parse_colour("hsl(270 50% 40%)") == rgb(0x663399));
    for (const char* text :
         {"rgba(1, 2, 3, 0.5)", "hsl(0 0% 0% / 99%)", "#FF660080", "#f608", "transparent"})
        CHECK_HAS(error_of(parse_colour(text)), "is translucent");
    for (const char* text : {"rgb(1, 2)", "rgb", "hsl(red 1% 1%)", "rgb(nan 0 0)", "0xFFFF6600",
                             "0.5, 0.5, 0.5", "rgb(300 0 0)"})
        CHECK_FALSE(parse_colour(text).has_value());
}

TEST_CASE("hex codes are read in the forms people type") {
    for (const char* text : {"#3A7BD5", "3a7bd5", " #3a7BD5 "})
        CHECK(parse_hex(text).value() == rgb(0x3A7BD5));
    CHECK(parse_hex("#f80").value() == rgb(0xFF8800));
    for (const char* text : {"", "#", "#12345", "#1234567", "#GGGGGG", "-12345", "0x1234"})
        CHECK_HAS(error_of(parse_hex(text)), "six digits");
    CHECK(to_hex({1, 171, 255}) == "#01ABFF");
}

}  // namespace
}  // namespace parlour::testing
